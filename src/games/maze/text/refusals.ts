import { anyOf, chapter, type Reasons } from '../../../sdk/index.js';
import type { Refusal } from '../rules/types.js';
import { compassText } from './compass.js';

const { en, fr } = compassText;

export const refusalText = chapter<Reasons<Refusal>>(
  {
    over: () => 'This maze is over. `/maze start` makes a new one.',
    locked: ({ direction, open }) =>
      `The ${en.name(direction)} door is locked; trying it cost you nothing. You can go ${anyOf(open.map(en.towards), 'en')}.`,
    diagonal: () => 'No door is in a corner. Go one way at a time: `north`, `south`, `east` or `west`.',
    'no-such-direction': () =>
      'That is not a direction. Type `north`, `south`, `east` or `west`; `n`, `up` and the like work too.',
  },
  {
    over: () => 'Ce labyrinthe est terminé. `/maze start` en crée un nouveau.',
    locked: ({ direction, open }) =>
      `La porte ${fr.name(direction)} est verrouillée ; essayer ne t’a rien coûté. Tu peux aller ${anyOf(open.map(fr.towards), 'fr')}.`,
    diagonal: () => 'Il n’y a pas de porte dans les coins. Une direction à la fois : `nord`, `sud`, `est` ou `ouest`.',
    'no-such-direction': () =>
      'Ce n’est pas une direction. Écris `nord`, `sud`, `est` ou `ouest` ; `n`, `haut`, etc. marchent aussi.',
  },
);
