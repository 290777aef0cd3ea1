// A network of two signals rates each move. A signal is a weighted sum of the race's features, plus those of the
// card's group if it has one, and is never below 0. A move's rating is its base plus a weighted sum of the signals.
// Roughly, the first signal means "race on, and keep this card", and the second "an attack would pay now".

/** One weight for each signal. */
export type Weights = readonly [number, number];

export const RACE_WEIGHTS = {
  constant: [0.88, -0.47],
  deck: [0.53, 0.41],
  deckEnding: [0.75, -0.67],
  total: [1.15, -1.72],
  rivalTotal: [-1.29, 0.11],
  lead: [0.47, -1.6],
  rivalFinishing: [-2.76, 4.29],
  blocked: [-0.5, -0.29],
  rivalBlocked: [-0.04, 0.15],
  hundreds: [0.1, -0.89],
  fifties: [2.31, -0.44],
  goalInHand: [-0.43, 0.22],
  attacks: [-0.49, -0.07],
  rivalCalm: [2.39, 0.03],
  rivalKeen: [1.69, -0.54],
  rivalArmed: [0.08, 1.37],
  unseenAttacks: [0.65, -0.31],
  rivalPoints: [0.22, 2.67],
  wait: [-0.45, 1.29],
  rivalWait: [0.47, 0.03],
  canParry: [0.98, -0.73],
  rivalGaps: [0.42, 1.53],
} satisfies Record<string, Weights>;
export type RaceFeature = keyof typeof RACE_WEIGHTS;

export const GROUP_WEIGHTS = {
  attacks: [-0.23, 0.75],
  parries: [-1.82, -0.12],
  lastParry: [1.92, 0.22],
  rivalLacksParry: [-0.18, 2.69],
  rivalParries: [0.79, -1.27],
  deckParries: [-0.28, 0.39],
  blockLength: [0.37, 1.03],
  threats: [1.35, -0.77],
  surplusParry: [-4.41, -0.51],
  blocksRival: [-0.32, -2.33],
} satisfies Record<string, Weights>;
export type GroupFeature = keyof typeof GROUP_WEIGHTS;

export const MOVE_WEIGHTS = {
  score100: { base: 4.32, perSignal: [0.8, 1.61] },
  score50: { base: 3.14, perSignal: [1.19, -0.13] },
  attack: { base: 0.61, perSignal: [-0.11, 4.67] },
  parry: { base: 5.0, perSignal: [0.42, 0.43] },
  dropPoints: { base: -2.74, perSignal: [-1.38, -1.09] },
  dropAttack: { base: -6.07, perSignal: [-3.32, -2.28] },
  dropParry: { base: -3.14, perSignal: [-4.48, -0.13] },
} satisfies Record<string, { base: number; perSignal: Weights }>;
