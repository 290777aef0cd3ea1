import { chapter } from '../../../sdk/index.js';
import { units } from './units.js';

const { en, fr } = units;

/** Moves on offer (menus, autocomplete) and moves just played. */
export const moveText = chapter(
  {
    offer: {
      exchange: () => 'Exchange all 5 cards',
      pause: () => 'Pause the game',
      add: (to: string) => `Bring a piece in to ${to}`,
      move: (to: string) => `Move to ${to}`,
      knockoff: (to: string) => `Knock off the piece on ${to}`,
      demolish: (to: string) => `Demolish the tower on ${to}`,
      build: (to: string) => `Build a tower on ${to}`,
    },
    from: (square: string) => `From ${square}`,
    fromReserve: 'From your reserve',
    paying: (card: string) => `paying ${card}`,
    buildCost: (blocks: number, card: string) =>
      `Costs ${en.blocks(blocks)} and ${card}; the piece returns to your reserve`,
    exchangeCost: 'A fresh hand, but it takes your turn',
    menus: {
      scoring: '⭐ Score points',
      add: '📥 Bring a piece in',
      move: '👣 Move a piece or exchange cards',
      exchange: '🔄 Exchange your cards',
      all: 'Choose a move',
    },
    played: {
      add: (to: string) => `brought a piece in to **${to}**`,
      move: (to: string) => `moved to **${to}**`,
      knockoff: (to: string) => `knocked off the piece on **${to}**`,
      demolish: (to: string) => `demolished the tower on **${to}**`,
      build: (to: string) => `built a tower on **${to}**`,
    },
    exchanged: 'exchanged all 5 cards',
    cameFrom: (square: string) => `from ${square}`,
    cameFromReserve: 'from the reserve',
    withCard: (card: string) => `with ${card}`,
    scored: (points: number) => `: **+${en.points(points)}**`,
  },
  {
    offer: {
      exchange: () => 'Échanger les 5 cartes',
      pause: () => 'Mettre la partie en pause',
      add: (to) => `Faire entrer un pion en ${to}`,
      move: (to) => `Aller en ${to}`,
      knockoff: (to) => `Éjecter le pion en ${to}`,
      demolish: (to) => `Démolir la tour en ${to}`,
      build: (to) => `Bâtir une tour en ${to}`,
    },
    from: (square) => `Depuis ${square}`,
    fromReserve: 'Depuis ta réserve',
    paying: (card) => `en payant ${card}`,
    buildCost: (blocks, card) => `Coûte ${fr.blocks(blocks)} et ${card} ; le pion retourne dans ta réserve`,
    exchangeCost: 'Une main neuve, mais cela compte pour ton tour',
    menus: {
      scoring: '⭐ Marquer des points',
      add: '📥 Faire entrer un pion',
      move: '👣 Déplacer un pion ou échanger',
      exchange: '🔄 Échanger tes cartes',
      all: 'Choisis un coup',
    },
    played: {
      add: (to) => `a fait entrer un pion en **${to}**`,
      move: (to) => `a déplacé un pion en **${to}**`,
      knockoff: (to) => `a éjecté le pion en **${to}**`,
      demolish: (to) => `a démoli la tour en **${to}**`,
      build: (to) => `a bâti une tour en **${to}**`,
    },
    exchanged: 'a échangé ses 5 cartes',
    cameFrom: (square) => `depuis ${square}`,
    cameFromReserve: 'depuis la réserve',
    withCard: (card) => `avec ${card}`,
    scored: (points) => ` : **+${fr.points(points)}**`,
  },
);
