import type { Language } from '../../../i18n/text.js';
import {
  COLOURS,
  type Context,
  drawArrow,
  drawText,
  fillBox,
  type Picture,
  type Point,
  pictureOf,
  WIDTH,
  wrapText,
} from '../../../sdk/index.js';
import { SEA_LEVEL } from '../constants.js';
import { beansText } from '../text.js';
import { NONE } from '../world.js';
import { type Frame, Surface } from './frame.js';
import { belowPanels, drawPanels, GAP, INNER, MARGIN } from './header.js';
import { drawBean, drawCotton, drawSphere, drawSprout, drawWell } from './icons.js';
import { Land } from './land.js';
import { drawMap } from './map.js';

/** A digit is the height of the sand, or of the sea bed; the letters are cotton, growing and ripe. */
const ISLAND = [
  '111122223333222222111111',
  '122334455554433344432211',
  '123456666665544556654321',
  '235667777776655667766532',
  '2456cgg788877666778cc642',
  '356cgggr8998777788rgg653',
  '356cggrr899988889rrgg653',
  '2456crr78999988998rgc642',
  '234566778888888887776532',
  '123456677777777777665421',
  '112345566666666666554321',
  '111223445555555555443211',
  '111112233333333333322111',
];
const SIDE = 24;
const FIELDS: Readonly<Record<string, Surface>> = { c: Surface.COTTON, g: Surface.GROWING, r: Surface.RIPE };
const COLUMNS = [...ISLAND.join('').padEnd(SIDE * SIDE, '1')];

const NOW: Frame = {
  turn: 0,
  side: SIDE,
  surfaces: Uint8Array.from(
    COLUMNS,
    (mark) => FIELDS[mark] ?? (Number(mark) < SEA_LEVEL ? Surface.WATER : Surface.SAND),
  ),
  heights: Uint8Array.from(COLUMNS, (mark) => (mark in FIELDS ? SEA_LEVEL + 1 : Number(mark))),
  spheres: [
    { people: 0, x: 3, y: 3 },
    { people: 0, x: 8, y: 9 },
    { people: 1, x: 17, y: 4 },
    { people: 1, x: 20, y: 9 },
  ],
  wells: [
    { x: 10, y: 8, top: 8, owner: 0, beans: 24 },
    { x: 15, y: 8, top: 8, owner: 1, beans: 17 },
    { x: 11, y: 3, top: 7, owner: NONE, beans: 0 },
  ],
  scores: [24, 17],
};
const BEFORE: Frame = { ...NOW, spheres: NOW.spheres.map((sphere) => ({ ...sphere, x: sphere.x - 2 })) };

const TITLE_HEIGHT = 56;
const STEP_HEIGHT = 168;

function drawSteps(context: Context, top: number, language: Language): void {
  const sow = ({ x, y }: Point): void => {
    drawCotton(context, { x, y: y + 6 }, 32);
    drawSprout(context, { x, y }, 20);
  };
  const steps: [words: string, draw: (at: Point) => void][] = [
    [beansText(language, 'rules-picture-plant'), sow],
    [beansText(language, 'rules-picture-harvest'), (at) => drawBean(context, at, 28)],
    [beansText(language, 'rules-picture-deliver'), (at) => drawWell(context, 0, at, 32)],
  ];
  const width = (INNER - 2 * GAP) / 3;
  steps.forEach(([words, draw], index) => {
    const x = MARGIN + index * (width + GAP);
    const [middle, y] = [x + width / 2, top + 48];
    fillBox(context, { x, y: top, width, height: STEP_HEIGHT }, COLOURS.panel, 14);
    drawSphere(context, 0, { x: middle - 60, y }, 22);
    drawArrow(context, { x: middle - 28, y }, { x: middle + 10, y }, COLOURS.muted, 6);
    draw({ x: middle + 52, y });
    // A panel holds two lines, so longer words take wider ones and shrink.
    const usual = wrapText(words, 27, width - 36);
    (usual.length > 2 ? wrapText(words, 27, width) : usual).forEach((line, row) => {
      drawText(context, line, middle, top + 108 + row * 32, { size: 27, align: 'centre', maxWidth: width - 20 });
    });
  });
}

export function helpPicture(language: Language): { picture: Picture; altText: string } {
  const names = [beansText(language, 'rules-picture-you'), beansText(language, 'rules-picture-rival')];
  const map = { x: MARGIN, y: belowPanels(2), width: INNER, height: (INNER / SIDE) * ISLAND.length };
  const stepsTop = map.y + map.height + TITLE_HEIGHT;
  const picture = pictureOf(stepsTop + STEP_HEIGHT + MARGIN, (context) => {
    drawMap(context, map, new Land(SIDE, INNER), NOW, BEFORE);
    drawPanels(context, names, NOW.scores, { lit: [0], best: Math.max(...NOW.scores) });
    const style = { size: 32, colour: COLOURS.gold, align: 'centre' } as const;
    drawText(context, beansText(language, 'rules-picture-title'), WIDTH / 2, stepsTop - TITLE_HEIGHT / 2, style);
    drawSteps(context, stepsTop, language);
  });
  return { picture, altText: beansText(language, 'rules-picture-alt-text') };
}
