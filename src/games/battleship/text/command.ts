import { chapter } from '../../../sdk/index.js';

/** Descriptions for `/battleship`, its subcommands and their options: at most 100 characters each. */
export const commandText = chapter(
  {
    battleship: 'Play Battleship: hide your fleet and sink the other',
    challenge: 'Challenge someone to a game of Battleship',
    nameSunk: 'Say which ship has sunk; off by default',
    place: 'Place a ship by its two ends, in secret',
    random: 'Place your remaining ships at random, or draw a new fleet if all are placed',
    clear: 'Take your ships off the grid and start over',
    ready: 'Confirm your fleet; the battle starts when both are confirmed',
    fire: 'Fire at a square',
    from: 'One end of the ship, such as C3',
    to: 'Its other end, in the same row or column, such as C7',
    at: 'The square to fire at, such as B7',
  },
  {
    battleship: 'Joue à la bataille navale : cache ta flotte et coule l’autre',
    challenge: 'Défie quelqu’un à la bataille navale',
    nameSunk: 'Annoncer quel navire a coulé ; non par défaut',
    place: 'Place un navire par ses deux bouts, en secret',
    random: 'Place au hasard les navires restants, ou toute une autre flotte s’ils sont tous placés',
    clear: 'Retire tes navires de la grille et recommence',
    ready: 'Valide ta flotte ; la bataille commence quand les deux sont validées',
    fire: 'Tire sur une case',
    from: 'Un bout du navire, par exemple C3',
    to: 'Son autre bout, sur la même ligne ou la même colonne, par exemple C7',
    at: 'La case visée, par exemple B7',
  },
);
