/** What the playout policy cares about, as `[in phase 2, change with each phase]`. */
const FITTED = {
  exchange: [0.59, 0.02],
  exchangeWithoutPay: [0.6, 0],
  exchangeWhenStuck: [0.33, 0.08],
  enter: [0.71, -0.44],
  enterToBuild: [0.18, 0.23],
  knockoff: [2.39, -0.02],
  knockoffOfThreat: [0.65, 0.02],
  demolish: [4.69, 0.11],
  endPhase: [0.12, 0.09],
  hurryWhenAhead: [0.08, 0.12],
  demolishPerBlock: [0.09, 0.05],
  buildWhenFull: [0.33, 0.07],
  buildAsPhaseEnds: [0.34, 0.01],
  build: [1.33, -0.06],
  buildPerBlock: [0.19, -0.03],
  buildWithLastPiece: [-0.04, 0.06],
  towerReady: [1.24, 0.16],
  towerInReach: [0.32, 0.04],
  towerLines: [0.31, 0.09],
  enemyInReach: [0.23, -0.07],
  enemyLines: [0.13, 0.01],
  entryLine: [0.18, -0.16],
  keepPay: [0.32, -0.01],
  keepBuilder: [0.02, -0.12],
  keepDemolisher: [0.28, 0.05],
  keepEntry: [0.09, 0.02],
  keepLong: [-0.09, 0.03],
} as const;

export type Weights = Readonly<Record<keyof typeof FITTED, number>>;

/** By phase, from 1. */
export const WEIGHTS = [-1, 0, 1].map(
  (shift) =>
    Object.fromEntries(
      Object.entries(FITTED).map(([name, [base, perPhase]]) => [name, base + perPhase * shift]),
    ) as Weights,
);
