export const hit = (at) => ({ at, answer: 'hit' as const });
export const miss = (at) => ({ at, answer: 'miss' as const });
export const sunk = (at, length?) => ({ at, answer: 'sunk' as const, length });

export const PACKED = [
  [0, 1, 2, 3, 4],
  [10, 11, 12, 13],
  [20, 21, 22],
  [30, 31, 32],
  [23, 33],
];
