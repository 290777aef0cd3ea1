import { chapter, type Language } from '../../../sdk/index.js';
import { SIGNS } from '../diagram.js';
import type { Shot } from '../rules/types.js';
import { shipList, shipName } from './ships.js';

/** The state of the game: terms, news, hints and the position in words. */
export const statusText = chapter(
  {
    title: 'Battleship',
    terms: (named: boolean): string => (named ? 'Sunk ships are named' : 'Sunk ships are not named'),
    placing: 'The fleets are being placed, in secret.',
    battleBegins: 'Both fleets are in place. Open fire!',
    noShot: 'No shot was fired.',
    over: 'The game is over.',
    toFire: (name: string) => `${name} to fire.`,
    fired: (name: string, square: string, answer: string) => `${name} fires at ${square}: ${answer}`,
    answers: { miss: 'miss.', hit: 'hit!', sunk: 'sunk!' },
    sunkShip: (length: number) => `${shipName(length, 'en')} sunk!`,
    left: (ships: number) => (ships === 0 ? 'That was the last ship.' : `${ships} ship${ships > 1 ? 's' : ''} to go.`),
    afloat: 'ships afloat',
    toPlace: (lengths: readonly number[]) => `**Still to place:** ${shipList(lengths, 'en')}`,
    howToPlace: 'Tap 🎲 to leave it to chance, or choose one end of a ship below.',
    chooseOtherEnd: (from: string) => `One end is on **${from}**. Now choose the other.`,
    confirm: '**Your fleet is complete.** Tap **Ready** to confirm it: after that, it cannot be moved.',
    confirmed: '⚓ **Your fleet is ready.**',
    yourShot: 'Your last shot:',
    theirShot: 'Their last shot:',
    lastShot: 'Last shot:',
    watersOf: (name: string) => `${name}’s fleet.`,
    fleetOf: (name: string, afloat: number, lost: readonly number[]) =>
      `${name}’s fleet: ${afloat} afloat${lost.length > 0 ? `; lost ${shipList(lost, 'en')}` : ''}.`,
    ships: 'Ships:',
    marks: { miss: 'Misses:', hit: 'Hits:', sunk: 'Sunk at:' },
    key: `${SIGNS.miss} miss  ${SIGNS.hit} hit  ${SIGNS.sunk} sunk  ${SIGNS.ship} ship`,
  },
  {
    title: 'Bataille navale',
    terms: (named) => (named ? 'Les navires coulés sont nommés' : 'Les navires coulés ne sont pas nommés'),
    placing: 'Chacun place sa flotte, en secret.',
    battleBegins: 'Les deux flottes sont en place. Feu !',
    noShot: 'Personne n’a tiré.',
    over: 'La partie est terminée.',
    toFire: (name) => `${name} doit tirer.`,
    fired: (name, square, answer) => `${name} tire en ${square} : ${answer}`,
    answers: { miss: 'à l’eau.', hit: 'touché !', sunk: 'coulé !' },
    sunkShip: (length) => `${shipName(length, 'fr')} coulé !`,
    left: (ships) => (ships === 0 ? 'C’était le dernier navire.' : `Encore ${ships} navire${ships > 1 ? 's' : ''}.`),
    afloat: 'navires à flot',
    toPlace: (lengths) => `**Reste à placer :** ${shipList(lengths, 'fr')}`,
    howToPlace: 'Touche 🎲 pour laisser faire le hasard, ou choisis un bout de navire ci-dessous.',
    chooseOtherEnd: (from) => `Un bout est en **${from}**. Choisis maintenant l’autre.`,
    confirm: '**Ta flotte est au complet.** Touche **Valider** : ensuite, elle ne bougera plus.',
    confirmed: '⚓ **Ta flotte est prête.**',
    yourShot: 'Ton dernier tir :',
    theirShot: 'Son dernier tir :',
    lastShot: 'Dernier tir :',
    watersOf: (name) => `${name}, sa flotte.`,
    fleetOf: (name, afloat, lost) =>
      `${name} : ${afloat} à flot${lost.length > 0 ? ` ; a perdu ${shipList(lost, 'fr')}` : ''}.`,
    ships: 'Navires :',
    marks: { miss: 'À l’eau :', hit: 'Touché :', sunk: 'Coulé :' },
    key: `${SIGNS.miss} à l’eau  ${SIGNS.hit} touché  ${SIGNS.sunk} coulé  ${SIGNS.ship} navire`,
  },
);

export function answerText({ answer, length }: Shot, language: Language): string {
  return length === undefined ? statusText[language].answers[answer] : statusText[language].sunkShip(length);
}
