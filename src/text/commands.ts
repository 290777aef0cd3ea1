import { chapter } from './catalogue.js';

/** Descriptions of the commands and options that belong to no game: at most 100 characters each. */
export const commandText = chapter(
  {
    opponent: 'Who to play; leave it out and anyone may accept',
    hand: 'See your hand and choose a move; nobody else sees it',
    board: 'Show this channel’s game again',
    help: 'Learn how to play',
    whichGame: 'Which game',
    game: 'Act on this channel’s game',
    resign: 'Give up the game, or withdraw your challenge',
    draw: 'Offer a draw, or accept your opponent’s offer',
    resume: 'Go on with a paused game',
    export: 'Get the game, as you see it, as a text file',
  },
  {
    opponent: 'Ton adversaire ; sans cette option, tout le monde peut accepter',
    hand: 'Voir ta main et choisir un coup ; personne d’autre ne la voit',
    board: 'Réafficher la partie de ce salon',
    help: 'Apprendre à jouer',
    whichGame: 'Quel jeu',
    game: 'Agir sur la partie de ce salon',
    resign: 'Abandonner la partie, ou retirer ton défi',
    draw: 'Proposer la nulle, ou accepter celle de ton adversaire',
    resume: 'Reprendre une partie en pause',
    export: 'Recevoir la partie, telle que tu la vois, en fichier texte',
  },
);
