export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const PACES = ['10m', '1d', '3d', 'none'] as const;
export type Pace = (typeof PACES)[number];

/** How long a turn may take before the opponent can claim the game. */
export const TURN_TIME: Readonly<Record<Pace, number>> = {
  '10m': 10 * MINUTE,
  '1d': DAY,
  '3d': 3 * DAY,
  none: 14 * DAY,
};

/** A game with no move for this long is closed. */
export const IDLE_LIMIT = 30 * DAY;

/** In UTC, such as `2030-01-31`. */
export function dayOf(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
