import { capitalised, chapter } from '../../../sdk/index.js';
import { shipList } from './ships.js';

export const moveText = chapter(
  {
    place: (length: number, from: string, to: string) =>
      `${capitalised(shipList([length], 'en'))} from ${from} to ${to}`,
    random: 'Place at random',
    randomRest: 'The rest at random',
    reshuffle: 'New random fleet',
    clear: 'Start over',
    ready: 'Ready',
    fire: 'Fire',
    fireBeside: 'Fire next to a hit',
    firstEnd: 'A ship’s first end',
    otherEnd: (from: string) => `From ${from} to…`,
    back: 'Back',
  },
  {
    place: (length, from, to) => `${capitalised(shipList([length], 'fr'))} de ${from} à ${to}`,
    random: 'Placer au hasard',
    randomRest: 'Le reste au hasard',
    reshuffle: 'Autre flotte au hasard',
    clear: 'Recommencer',
    ready: 'Valider',
    fire: 'Tirer',
    fireBeside: 'Tirer à côté d’une case touchée',
    firstEnd: 'Un bout du navire',
    otherEnd: (from) => `De ${from} à…`,
    back: 'Retour',
  },
);
