import { chapter, type Reasons } from '../../../sdk/index.js';
import { makeSquare } from '../rules/notation.js';
import { MAX_RESTARTS } from '../rules/placing.js';
import type { Refusal } from '../rules/types.js';
import { shipList, shipName } from './ships.js';
import { answerText } from './status.js';

export const refusalText = chapter<Reasons<Refusal>>(
  {
    over: () => 'This game is over. Start another with `/battleship challenge`.',
    'not-your-turn': () => 'It is your opponent’s turn to fire.',
    'still-placing': () => 'Nobody fires until both fleets are ready.',
    'fleet-fixed': () => 'Your fleet is confirmed and cannot be moved.',
    'fleet-full': () => 'All 5 ships are placed.',
    'nothing-placed': () => 'Your grid is already empty.',
    'too-many-restarts': () => `You have started over ${MAX_RESTARTS} times, which is the limit.`,
    'bad-square': ({ option }) =>
      `\`${option}\` must be a square: a row from A to J and a column from 1 to 10, such as \`C7\`.`,
    'not-straight': ({ from, to }) =>
      `${makeSquare(from)} and ${makeSquare(to)} are not in line. A ship’s ends must share a row or a column.`,
    'no-such-ship': ({ length, missing }) =>
      `No ship is ${length} square${length > 1 ? 's' : ''} long, counting both ends. Still to place: ${shipList(missing, 'en')}.`,
    'already-placed': ({ length, missing }) =>
      `You have no ship of ${length} squares left. Still to place: ${shipList(missing, 'en')}.`,
    overlap: ({ at, length }) =>
      `Your ${shipName(length, 'en')} is already on ${makeSquare(at)}. Ships may touch, but not overlap.`,
    'fleet-incomplete': ({ missing }) => `Still to place: ${shipList(missing, 'en')}.`,
    'already-fired': ({ shot }) =>
      `You have already fired at ${makeSquare(shot.at)}: ${answerText(shot, 'en')} It is still your turn: choose another square.`,
  },
  {
    over: () => 'Cette partie est terminée. Lances-en une autre avec `/battleship challenge`.',
    'not-your-turn': () => 'C’est à ton adversaire de tirer.',
    'still-placing': () => 'On ne tire que lorsque les deux flottes sont prêtes.',
    'fleet-fixed': () => 'Ta flotte est validée et ne bouge plus.',
    'fleet-full': () => 'Tes 5 navires sont placés.',
    'nothing-placed': () => 'Ta grille est déjà vide.',
    'too-many-restarts': () => `Tu as recommencé ${MAX_RESTARTS} fois, c’est la limite.`,
    'bad-square': ({ option }) =>
      `\`${option}\` doit être une case : une ligne de A à J et une colonne de 1 à 10, par exemple \`C7\`.`,
    'not-straight': ({ from, to }) =>
      `${makeSquare(from)} et ${makeSquare(to)} ne sont pas alignées. Les deux bouts d’un navire sont sur la même ligne ou la même colonne.`,
    'no-such-ship': ({ length, missing }) =>
      `Aucun navire ne fait ${length} case${length > 1 ? 's' : ''}, bouts compris. Reste à placer : ${shipList(missing, 'fr')}.`,
    'already-placed': ({ length, missing }) =>
      `Tu n’as plus de navire de ${length} cases. Reste à placer : ${shipList(missing, 'fr')}.`,
    overlap: ({ at, length }) =>
      `Ton ${shipName(length, 'fr')} occupe déjà ${makeSquare(at)}. Les navires peuvent se toucher, pas se chevaucher.`,
    'fleet-incomplete': ({ missing }) => `Reste à placer : ${shipList(missing, 'fr')}.`,
    'already-fired': ({ shot }) =>
      `Tu as déjà tiré en ${makeSquare(shot.at)} : ${answerText(shot, 'fr')} C’est toujours à toi : choisis une autre case.`,
  },
);
