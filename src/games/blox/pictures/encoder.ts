import { BandEncoder } from '../../../drawing/encode/bands.js';
import type { ColourPair } from '../../../drawing/encode/fixed-palette.js';
import { COLOURS, seatStyle } from '../../../drawing/theme.js';
import { ENTRANCES } from './board.js';
import { PLAIN_TAG } from './hand.js';
import { GOLD, STONE } from './towers.js';

const { ground, panel, line, text, muted, ink, paper, paperShade, gold, good, alert, cardEdge } = COLOURS;

function against(colour: string, ...others: string[]): ColourPair[] {
  return others.map((other) => [colour, other]);
}

/** Every two colours that touch in a picture. A new colour must be added here. */
export const encoder = new BandEncoder([
  ...against(text, ground, panel, line, good, alert, STONE.top),
  ...against(ink, paper, gold, muted, panel, cardEdge),
  ...against(paper, paperShade, cardEdge, good, GOLD.edge, STONE.edge),
  ...against(panel, muted, gold),
  ...against(GOLD.side, GOLD.top, GOLD.edge),
  ...against(STONE.side, STONE.top, STONE.edge),
  ...against(GOLD.edge, GOLD.top, panel),
  ...against(PLAIN_TAG.colour, PLAIN_TAG.fill),
  ...ENTRANCES.flatMap(({ fill }, seat) => {
    const { colour, light } = seatStyle(seat);
    return [...against(colour, text, paper, ground, light), ...against(fill, light, text, ground)];
  }),
]);
