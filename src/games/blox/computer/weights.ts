/** What the playout policy cares about, in points: each weight is `base + perPhase * (phase - 2)`. Fitted by self-play. */
const FITTED = {
  exchange: [0.2, 0],
  exchangeWithoutPay: [0.2, 0],
  exchangeWhenStuck: [0.3, 0],
  enter: [0.3, 0],
  enterToBuild: [0.5, 0.1],
  knockoff: [1.5, 0],
  knockoffOfThreat: [0.2, 0.1],
  demolish: [3, 1.2],
  endPhase: [0, 0],
  endGameAhead: [3, 0],
  build: [1.5, 0.5],
  buildPerBlock: [0.1, 0],
  buildWithLastPiece: [-0.2, 0],
  towerReady: [1, 0.4],
  towerInReach: [0.3, 0.1],
  towerLines: [0.15, 0.05],
  enemyInReach: [0.3, 0],
  enemyLines: [-0.3, 0],
  entryLine: [-0.3, 0],
  keepPay: [0.4, 0.1],
  keepBuilder: [0.3, 0.1],
  keepWrecker: [0.3, 0.1],
  keepEntry: [0.1, 0],
  keepLong: [0, 0],
} as const;

export type Weights = Readonly<Record<keyof typeof FITTED, number>>;

/** By phase, from 1. */
export const WEIGHTS = [-1, 0, 1].map(
  (shift) =>
    Object.fromEntries(
      Object.entries(FITTED).map(([name, [base, perPhase]]) => [name, base + perPhase * shift]),
    ) as Weights,
);
