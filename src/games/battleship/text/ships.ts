import { chapter, type Language } from '../../../sdk/index.js';

const NAMES = chapter<Readonly<Record<number, string>>>(
  { 5: 'carrier', 4: 'battleship', 3: 'cruiser', 2: 'destroyer' },
  { 5: 'porte-avions', 4: 'cuirassé', 3: 'croiseur', 2: 'torpilleur' },
);

/** The two ships of 3 share a name, so a name tells a length and no more. */
export const shipName = (length: number, language: Language): string => NAMES[language][length] ?? '';

export function shipList(lengths: readonly number[], language: Language): string {
  return lengths.map((length) => `${shipName(length, language)} (${length})`).join(', ');
}
