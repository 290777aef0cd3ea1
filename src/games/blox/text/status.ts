import { chapter } from '../../../sdk/index.js';
import { PHASES, QUIET_LIMIT } from '../rules/board.js';
import type { Stock } from '../rules/types.js';
import { units } from './units.js';

const { en, fr } = units;

/** The state of the game: terms, news, hints and the position in words. */
export const statusText = chapter(
  {
    length: (phases: number): string =>
      phases === PHASES ? 'Full game: 3 phases' : phases === 1 ? 'Phase 1 only' : 'Phases 1 and 2',
    imported: (phase: number) => `Starts from an imported position, in phase ${phase}: unrated`,
    challengerIsB: 'The challenger plays B, whose hand the file shows',
    handKnown: '⚠️ The file held the opponent’s hand (B), so the challenger may know it',
    opening: (phase: number) => `The game is on! Towers of ${phase} fall first.`,
    newPhase: (phase: number) =>
      `🔔 **Phase ${phase}!** Now demolish towers of ${phase} and build towers of ${phase + 1}.`,
    lastPhaseOver: '🏁 The last phase is over.',
    quietOver: `🏁 ${QUIET_LIMIT} turns with no tower built or demolished: the game ends on points.`,
    countdown: (left: number) => `⏳ The game ends in ${en.turns(left)} unless a tower is built or demolished.`,
    phase: (phase: number, phases: number) => `Phase ${phase} of ${phases}`,
    yourCards: 'Your cards:',
    hintStockFull: (blocks: number) => `With ${en.blocks(blocks)} you cannot demolish: build a tower first.`,
    hintOnlyExchange: 'None of these cards can be played: exchange them.',
    hintBest: (points: number) => `You can score ${en.points(points)} this turn.`,
    hintNoPay: (phase: number) => `To demolish, you need a spare card numbered ${phase}.`,
    toMove: (name: string) => `${name} to move.`,
    over: 'The game is over.',
    stock: (name: string, { points, blocks, reserve }: Stock) =>
      `${name}: ${en.points(points)}, ${en.blocks(blocks)}, ${en.pieces(reserve)} in reserve`,
    piecesOn: (squares: string) => `, on the board at ${squares}`,
    towers: (height: number, squares: string) => `Towers of ${height}: ${squares}.`,
  },
  {
    length: (phases) =>
      phases === PHASES ? 'Partie complète : 3 phases' : phases === 1 ? 'Phase 1 seulement' : 'Phases 1 et 2',
    imported: (phase) => `Reprend une position importée, en phase ${phase} : partie non classée`,
    challengerIsB: 'Qui lance le défi joue B, dont le fichier montre la main',
    handKnown: '⚠️ Le fichier contenait la main de l’adversaire (B) : qui lance le défi peut donc la connaître',
    opening: (phase) => `C’est parti ! Les tours de ${phase} tombent en premier.`,
    newPhase: (phase) =>
      `🔔 **Phase ${phase} !** On démolit les tours de ${phase} et on bâtit des tours de ${phase + 1}.`,
    lastPhaseOver: '🏁 La dernière phase est terminée.',
    quietOver: `🏁 ${QUIET_LIMIT} coups sans tour bâtie ni démolie : la partie se décide aux points.`,
    countdown: (left) => `⏳ La partie s’arrête dans ${fr.turns(left)} si aucune tour n’est bâtie ni démolie.`,
    phase: (phase, phases) => `Phase ${phase} sur ${phases}`,
    yourCards: 'Tes cartes :',
    hintStockFull: (blocks) => `Avec ${fr.blocks(blocks)}, tu ne peux plus démolir : bâtis d’abord une tour.`,
    hintOnlyExchange: 'Aucune de ces cartes n’est jouable : échange-les.',
    hintBest: (points) => `Tu peux marquer ${fr.points(points)} tout de suite.`,
    hintNoPay: (phase) => `Pour démolir, il te faut en plus une carte de chiffre ${phase}.`,
    toMove: (name) => `${name} doit jouer.`,
    over: 'La partie est terminée.',
    stock: (name, { points, blocks, reserve }) =>
      `${name} : ${fr.points(points)}, ${fr.blocks(blocks)}, ${fr.pieces(reserve)} en réserve`,
    piecesOn: (squares) => `, sur le plateau en ${squares}`,
    towers: (height, squares) => `Tours de ${height} : ${squares}.`,
  },
);
