/** A picture brings its own dark ground, so it reads alike on Discord's dark and light themes. */
export const COLOURS = {
  ground: '#1b2236',
  panel: '#2c3652',
  line: '#56638a',
  text: '#ffffff',
  muted: '#b9c3de',
  ink: '#1b2236',
  paper: '#fbf4e2',
  paperShade: '#efe3c6',
  cardEdge: '#c9b98f',
  gold: '#ffc93c',
  good: '#067a55',
  alert: '#b3261e',
} as const;

/** Of every picture, in pixels. A phone shows it at about half of that. */
export const WIDTH = 720;

export const SMALLEST_LETTERED = 14;

export interface SeatStyle {
  readonly letter: string;
  readonly shape: 'circle' | 'diamond' | 'square';
  /** Carries white text. */
  readonly colour: string;
  /** For the dark ground, and for tinting a square. */
  readonly light: string;
}

// Blue against vermilion survives every common colour blindness; letter and shape tell the rest.
const SEATS: readonly [SeatStyle, ...SeatStyle[]] = [
  { letter: 'A', shape: 'circle', colour: '#1668d6', light: '#a9d0ff' },
  { letter: 'B', shape: 'diamond', colour: '#cf4018', light: '#ffbfa3' },
  { letter: 'C', shape: 'square', colour: '#00806b', light: '#9fe6d3' },
  { letter: 'D', shape: 'circle', colour: '#b0478c', light: '#f5bde0' },
  { letter: 'E', shape: 'diamond', colour: '#4b3a9e', light: '#cbc2f7' },
  { letter: 'F', shape: 'square', colour: '#7d6508', light: '#f0e28a' },
];

export function seatStyle(seat: number): SeatStyle {
  return SEATS[seat] ?? SEATS[0];
}
