import { chapter, type Reasons } from '../../../sdk/index.js';
import { FULL_STOCK, makeOrigin as name, pieceOf } from '../rules/board.js';
import { paymentOf } from '../rules/judge.js';
import { Action, type DiagramPart, type Refusal, type TypedOption } from '../rules/types.js';
import { units } from './units.js';

const { en, fr } = units;

const forms = chapter<Record<TypedOption, string>>(
  {
    card: 'must be a direction (N, S, E or W) and a number from 1 to 4, such as `S3`.',
    pay: 'must be a direction (N, S, E or W) and a number from 1 to 4, such as `N1`.',
    column: 'must be a number from 1 to 9.',
    from: 'must be a square from `a1` to `i9`, or for a piece in reserve `x` and its entry column, such as `x7`.',
    at: 'must be the square of one of your pieces on the board, from `a1` to `i9`.',
  },
  {
    card: 'attend une direction (N, S, E ou W) et un chiffre de 1 à 4, par exemple `S3`.',
    pay: 'attend une direction (N, S, E ou W) et un chiffre de 1 à 4, par exemple `N1`.',
    column: 'attend un chiffre de 1 à 9.',
    from: 'attend une case de `a1` à `i9` ou, pour un pion en réserve, `x` et sa colonne d’entrée, par exemple `x7`.',
    at: 'attend la case d’un de tes pions sur le plateau, de `a1` à `i9`.',
  },
);

const parts = chapter<Record<DiagramPart, string>>(
  {
    phase: 'the phase, from 1 to 3, such as `Phase: 1`',
    playerA: 'A’s points, from 0 to 999, such as `Player A: 4 pts`',
    playerB: 'B’s points, from 0 to 999, such as `Player B: 4 pts`',
    piecesA: 'A’s reserve, such as `Pieces: A A`',
    piecesB: 'B’s reserve, such as `Pieces: B B`',
    blocks: 'a stock of 0 to 9 blocks, such as `Blocks: 3`',
    hand: 'a hand of 5 cards, such as `N1 W2 S1 W3 E4`, or `?? ?? ?? ?? ??`',
    north: 'the word `North`',
    row: 'one of the board’s 9 rows, each square being `.`, `1` to `4`, `A` or `B`',
    south: 'the word `South`, after the board’s 9 rows',
    turn: '`Turn: A` or `Turn: B`',
    phases: 'the number of phases, from 1 to 3, such as `Phases: 2`',
    quiet: 'the turns with no tower changed, from 0 to 100, such as `Quiet: 12`',
  },
  {
    phase: 'la phase, de 1 à 3, par exemple `Phase: 1`',
    playerA: 'les points de A, de 0 à 999, par exemple `Player A: 4 pts`',
    playerB: 'les points de B, de 0 à 999, par exemple `Player B: 4 pts`',
    piecesA: 'la réserve de A, par exemple `Pieces: A A`',
    piecesB: 'la réserve de B, par exemple `Pieces: B B`',
    blocks: 'un stock de 0 à 9 blocs, par exemple `Blocks: 3`',
    hand: 'une main de 5 cartes, par exemple `N1 W2 S1 W3 E4`, ou `?? ?? ?? ?? ??`',
    north: 'le mot `North`',
    row: 'une des 9 rangées du plateau, chaque case étant `.`, `1` à `4`, `A` ou `B`',
    south: 'le mot `South`, après les 9 rangées du plateau',
    turn: '`Turn: A` ou `Turn: B`',
    phases: 'le nombre de phases, de 1 à 3, par exemple `Phases: 2`',
    quiet: 'les coups sans tour changée, de 0 à 100, par exemple `Quiet: 12`',
  },
);

const landings = chapter(
  { add: 'an empty square', move: 'an empty square', knockoff: 'an opposing piece', demolish: 'a tower' },
  { add: 'une case vide', move: 'une case vide', knockoff: 'un pion adverse', demolish: 'une tour' },
);

export const refusalText = chapter<Reasons<Refusal>>(
  {
    'game-over': () => 'This game is over. Start another with `/blox challenge`.',
    'not-your-turn': () => 'It is not your turn yet.',
    'card-not-held': ({ card }) => `You hold no ${card}. \`/hand\` shows your cards.`,
    'reserve-empty': () => 'Your reserve is empty: all your pieces are on the board.',
    'no-piece-there': ({ at, pieces }) =>
      `You have no piece on ${name(at)}. ${
        pieces.length > 0 ? `Yours are on ${pieces.map(name).join(', ')}.` : 'They are all in reserve.'
      }`,
    'wrong-entry': ({ direction }) =>
      `Your pieces enter heading ${en.toward[direction]}, with a card from ${direction}1 to ${direction}4.`,
    'off-board': ({ from, card }) => `${card} from ${name(from)} would leave the board.`,
    'tower-in-the-way': ({ at }) => `The tower on ${name(at)} is in the way: pieces cannot jump.`,
    'piece-in-the-way': ({ at }) => `The piece on ${name(at)} is in the way: pieces cannot jump.`,
    'own-piece': ({ at }) => `That lands on your own piece on ${name(at)}.`,
    'wrong-height': ({ at, height, phase }) =>
      `The tower on ${name(at)} is ${height} high, and only towers of ${phase} fall in phase ${phase}.`,
    'wrong-action': ({ at, fits }) =>
      `That ${fits === Action.ADD ? 'brings a piece in to' : 'lands on'} ${landings.en[fits]} (${name(at)}).`,
    'tower-unpaid': ({ at, number }) =>
      `That lands on a tower (${name(at)}). Demolishing it costs a second card numbered ${number}, and you have none to spare.`,
    'stock-full': ({ blocks }) =>
      `That lands on a tower, but you hold ${blocks} blocks and can only demolish with fewer than ${FULL_STOCK}.`,
    'too-few-blocks': ({ blocks, height }) =>
      `A tower of ${height} takes ${height} blocks, and you have ${blocks}. Blocks come from demolishing.`,
    'wrong-number': ({ move, number }) =>
      `${paymentOf(move).card} cannot pay for a tower of ${number}: \`${paymentOf(move).option}\` must be a card numbered ${number}.`,
    'card-used-twice': ({ move: { card } }) => `You hold only one ${card}, and it cannot both move and pay.`,
    'no-card-fits': ({ option, number }) =>
      option === 'pay'
        ? `Demolishing costs a second card numbered ${number}, and you have none to spare.`
        : `Building costs a card numbered ${number}, and you hold none.`,
    'several-cards-fit': ({ option, cards }) => `Which card do you spend? Set \`${option}\` to ${cards.join(' or ')}.`,
    'bad-option': ({ option }) => `\`${option}\` ${forms.en[option]}`,
    'bad-phases': () => '`phases` must be 1, 2 or 3.',
    'no-diagram': () =>
      'That file holds no Blox diagram. Send plain text starting with a line such as `Phase: 1`, as `/game export` gives.',
    'diagram-too-long': () => 'That file is over 64 KiB. Send the diagram alone.',
    'bad-line': ({ line, expected }) => `Line ${line} of the file should be ${parts.en[expected]}.`,
    'diagram-cut-short': ({ line, expected }) =>
      `The diagram stops at line ${line}. Next should come ${parts.en[expected]}.`,
    'row-length': ({ line, squares }) => `Line ${line} of the file has ${en.squares(squares)}, but a row has 9.`,
    'repeated-line': ({ line }) => `Line ${line} of the file repeats a setting. Keep only one.`,
    'second-diagram': ({ line }) => `A second diagram starts at line ${line}. Keep only the one that you want to play.`,
    'piece-count': ({ line, seat, pieces }) =>
      `${pieceOf(seat)} has ${en.pieces(pieces)} between the board and the reserve on line ${line}, but must have 4.`,
    'too-many-copies': ({ line, card }) => `Line ${line} of the file shows a fifth ${card}, but the deck has only 4.`,
    'past-last-phase': ({ phase, phases }) =>
      `That position is already past phase ${phases}, so the game would be over. Set \`phases\` to at least ${phase}.`,
    'already-over': () => 'The game in that diagram is already over. Send a position that can still be played.',
  },
  {
    'game-over': () => 'Cette partie est terminée. Lances-en une autre avec `/blox challenge`.',
    'not-your-turn': () => 'Ce n’est pas encore ton tour.',
    'card-not-held': ({ card }) => `Tu n’as pas de ${card}. \`/hand\` te montre tes cartes.`,
    'reserve-empty': () => 'Ta réserve est vide : tous tes pions sont sur le plateau.',
    'no-piece-there': ({ at, pieces }) =>
      `Tu n’as pas de pion en ${name(at)}. ${
        pieces.length > 0 ? `Les tiens sont en ${pieces.map(name).join(', ')}.` : 'Ils sont tous en réserve.'
      }`,
    'wrong-entry': ({ direction }) =>
      `Tes pions entrent en allant ${fr.toward[direction]}, avec une carte de ${direction}1 à ${direction}4.`,
    'off-board': ({ from, card }) => `${card} depuis ${name(from)} sortirait du plateau.`,
    'tower-in-the-way': ({ at }) => `La tour en ${name(at)} barre le chemin : un pion ne saute pas.`,
    'piece-in-the-way': ({ at }) => `Le pion en ${name(at)} barre le chemin : un pion ne saute pas.`,
    'own-piece': ({ at }) => `Tu arriverais sur ton propre pion en ${name(at)}.`,
    'wrong-height': ({ at, height, phase }) =>
      `La tour en ${name(at)} est de hauteur ${height}, et seules les tours de ${phase} tombent en phase ${phase}.`,
    'wrong-action': ({ at, fits }) =>
      `Ce coup ${fits === Action.ADD ? 'fait entrer un pion' : 'arrive'} sur ${landings.fr[fits]} (${name(at)}).`,
    'tower-unpaid': ({ at, number }) =>
      `Ce coup arrive sur une tour (${name(at)}). La démolir coûte une seconde carte de chiffre ${number}, et il ne t’en reste pas.`,
    'stock-full': ({ blocks }) =>
      `Ce coup arrive sur une tour, mais tu as ${blocks} blocs et il en faut moins de ${FULL_STOCK} pour démolir.`,
    'too-few-blocks': ({ blocks, height }) =>
      `Une tour de ${height} demande ${height} blocs, et tu en as ${blocks}. Les blocs se gagnent en démolissant.`,
    'wrong-number': ({ move, number }) =>
      `${paymentOf(move).card} ne peut pas payer une tour de ${number} : \`${paymentOf(move).option}\` attend une carte de chiffre ${number}.`,
    'card-used-twice': ({ move: { card } }) =>
      `Tu n’as qu’une carte ${card} : elle ne peut pas à la fois déplacer et payer.`,
    'no-card-fits': ({ option, number }) =>
      option === 'pay'
        ? `Démolir coûte une seconde carte de chiffre ${number}, et il ne t’en reste pas.`
        : `Bâtir coûte une carte de chiffre ${number}, et tu n’en as pas.`,
    'several-cards-fit': ({ option, cards }) =>
      `Quelle carte dépenses-tu ? Indique ${cards.join(' ou ')} dans \`${option}\`.`,
    'bad-option': ({ option }) => `\`${option}\` ${forms.fr[option]}`,
    'bad-phases': () => '`phases` doit valoir 1, 2 ou 3.',
    'no-diagram': () =>
      'Ce fichier ne contient pas de diagramme de Blox. Envoie du texte brut qui commence par une ligne comme `Phase: 1`, tel que le donne `/game export`.',
    'diagram-too-long': () => 'Ce fichier dépasse 64 Kio. Envoie le diagramme seul.',
    'bad-line': ({ line, expected }) => `À la ligne ${line} du fichier, il faut ${parts.fr[expected]}.`,
    'diagram-cut-short': ({ line, expected }) =>
      `Le diagramme s’arrête à la ligne ${line}. Il faut ensuite ${parts.fr[expected]}.`,
    'row-length': ({ line, squares }) =>
      `La ligne ${line} du fichier a ${fr.squares(squares)}, mais une rangée en a 9.`,
    'repeated-line': ({ line }) => `La ligne ${line} du fichier répète un réglage. N’en garde qu’un.`,
    'second-diagram': ({ line }) =>
      `Un second diagramme commence à la ligne ${line}. Ne garde que celui que tu veux jouer.`,
    'piece-count': ({ line, seat, pieces }) =>
      `${pieceOf(seat)} a ${fr.pieces(pieces)} entre le plateau et la réserve de la ligne ${line}, mais il en faut 4.`,
    'too-many-copies': ({ line, card }) =>
      `La ligne ${line} du fichier montre une cinquième carte ${card}, mais le paquet n’en a que 4.`,
    'past-last-phase': ({ phase, phases }) =>
      `Cette position a déjà dépassé la phase ${phases} : la partie serait finie. Règle \`phases\` sur ${phase} au moins.`,
    'already-over': () => 'La partie de ce diagramme est déjà terminée. Envoie une position encore jouable.',
  },
);
