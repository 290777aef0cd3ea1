import { chapter } from '../../../sdk/index.js';

export const pictureText = chapter(
  {
    points: (count: number): string => (count === 1 ? 'pt' : 'pts'),
    blocks: (count: number): string => `${count} ${count === 1 ? 'block' : 'blocks'}`,
    toPlay: 'To play',
    exchanged: 'New cards',
    phase: (phase: number, phases: number): string => `Phase ${phase}/${phases}`,
    demolish: 'Demolish',
    build: 'Build',
    left: (count: number): string => `${count} left`,
    cost: (count: number): string => `for ${count} blocks`,
    quiet: (turns: number): string =>
      `Ends in ${turns} ${turns === 1 ? 'turn' : 'turns'} unless a tower falls or rises`,
    draw: 'It’s a draw',
    noResult: 'Ended with no result',
    enters: 'enters here',
    yourCards: 'Your cards',
    canGo: 'can go here',
    scores: 'scores',
    onlyExchange: 'No card fits: exchange them',
    help: {
      title: 'Blox: most points wins',
      move: {
        title: 'Enter or move',
        text: 'Go exactly as far as the card says, jumping nothing. Enter from your own edge.',
      },
      demolish: { title: 'Demolish', text: 'Land on a gold tower and pay a card of its height. Take its blocks.' },
      build: { title: 'Build', text: 'Trade a piece, blocks and a card for a tower one higher than gold.' },
      knockOff: { title: 'Knock off', text: 'Land on a rival piece to send it back to its reserve.' },
      phases: 'Gold towers can fall. When only one is left, the next phase starts.',
      altText:
        'Four examples from phase 1 of Blox. Enter or move: the card E3 takes a piece exactly three squares east. ' +
        'Demolish: E3 lands a piece on a tower of height 1, and a second card numbered 1 pays for it: 1 point and ' +
        '1 block. Build: a card numbered 2 and two blocks turn a piece into a tower of height 2: 2 points. ' +
        'Knock off: E3 lands a piece on a rival piece, which goes back to its reserve: 1 point. Towers of height 1 ' +
        'fall in phase 1, of height 2 in phase 2 and of height 3 in phase 3; a phase ends when only one is left.',
    },
  },
  {
    points: (count) => (count <= 1 ? 'pt' : 'pts'),
    blocks: (count) => `${count} ${count <= 1 ? 'bloc' : 'blocs'}`,
    toPlay: 'À son tour',
    exchanged: 'Cartes échangées',
    phase: (phase, phases) => `Phase ${phase}/${phases}`,
    demolish: 'Démolir',
    build: 'Bâtir',
    left: (count) => `encore ${count}`,
    cost: (count) => `pour ${count} blocs`,
    quiet: (turns) => `Fin dans ${turns} ${turns === 1 ? 'coup' : 'coups'} sans tour bâtie ni démolie`,
    draw: 'Partie nulle',
    noResult: 'Terminée sans résultat',
    enters: 'entre ici',
    yourCards: 'Tes cartes',
    canGo: 'mène ici',
    scores: 'rapporte',
    onlyExchange: 'Aucune ne convient : échange-les',
    help: {
      title: 'Blox : le meilleur score gagne',
      move: {
        title: 'Entrer ou avancer',
        text: 'Fais le trajet exact de la carte, sans rien sauter. Entre par ton bord.',
      },
      demolish: {
        title: 'Démolir',
        text: 'Arrive sur une tour dorée, paie une carte de sa hauteur et prends ses blocs.',
      },
      build: {
        title: 'Bâtir',
        text: 'Un pion, des blocs et une carte font une tour, un étage de plus que les dorées.',
      },
      knockOff: { title: 'Éjecter', text: 'Arrive sur un pion adverse : il retourne dans sa réserve.' },
      phases: 'Les tours dorées peuvent tomber. Plus qu’une ? Phase suivante.',
      altText:
        'Quatre exemples de la phase 1 de Blox. Entrer ou avancer : la carte E3 mène un pion exactement trois cases ' +
        'à l’est. Démolir : E3 mène un pion sur une tour de hauteur 1, payée par une seconde carte de valeur 1 : ' +
        '1 point et 1 bloc. Bâtir : une carte de valeur 2 et deux blocs changent un pion en tour de hauteur 2 : ' +
        '2 points. Éjecter : E3 mène un pion sur un pion adverse, qui retourne dans sa réserve : 1 point. Les tours ' +
        'de hauteur 1 tombent en phase 1, de hauteur 2 en phase 2 et de hauteur 3 en phase 3 ; une phase finit ' +
        'quand il n’en reste qu’une.',
    },
  },
);
