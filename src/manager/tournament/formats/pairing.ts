import type { Pairing, Progress } from '../record.js';

export type Slot = Pick<Pairing, 'round' | 'slot'>;

export function winnerOf({ first, second, result }: Pairing): number | undefined {
  if (result === 'first') return first;
  return result === 'second' ? second : undefined;
}

export function bye(at: Slot, seed: number): Pairing {
  return { ...at, first: seed, result: 'first' };
}

/** Already settled, if either has withdrawn. */
export function meeting({ entrants }: Progress, at: Slot, first: number, second: number): Pairing {
  const [firstLeft, secondLeft] = [entrants[first]?.withdrawn, entrants[second]?.withdrawn];
  const pairing = { ...at, first, second };
  if (firstLeft) return { ...pairing, result: secondLeft ? 'neither' : 'second', forfeit: true };
  return secondLeft ? { ...pairing, result: 'first', forfeit: true } : pairing;
}

/** Enough rounds to halve the field down to one. */
export function halvings({ entrants }: Pick<Progress, 'entrants'>): number {
  return entrants.length < 2 ? 0 : Math.ceil(Math.log2(entrants.length));
}
