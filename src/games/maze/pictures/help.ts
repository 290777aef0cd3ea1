import { COLOURS, drawText, fillBox, type Language, type Picture, pictureOf, WIDTH } from '../../../sdk/index.js';
import { room } from '../rules/sketch.js';
import { ENTRANCE, OFFSETS } from '../rules/spots.js';
import { MONSTER_STRENGTH, type State, USUAL_HP } from '../rules/types.js';
import { finalView } from '../rules/view.js';
import { text } from '../text.js';
import { drawCompass } from './icons.js';
import { drawSign } from './key.js';
import { drawMap } from './map.js';

const HEIGHT = 860;
const LESSONS = ['compass', 'monster', 'growl', 'oneWay', 'trap'] as const;

const EXAMPLE: State = {
  options: { size: 'small', hp: USUAL_HP, daily: false },
  hp: USUAL_HP,
  path: [ENTRANCE, { x: 1, y: 0 }],
  maze: {
    exit: { x: 4, y: -1 },
    rooms: [
      ...[room(1, -1, 'se'), room(2, -1, 'we'), room(3, -1, 'wse'), room(4, -1, 'w')],
      ...[room(0, 0, 'e'), room(1, 0, 'wnes'), room(2, 0, 'we', true), room(3, 0, 'wn')],
      ...[room(1, 1, 'e'), room(2, 1, 'w')],
    ],
  },
};

export function helpPicture(language: Language): Picture {
  const { best: _best, ...example } = finalView(EXAMPLE, 'spectator');
  return pictureOf(HEIGHT, (context) => {
    drawText(context, text(language, 'picture-help-title'), WIDTH / 2, 42, { size: 42, align: 'centre' });
    drawMap(context, example, { x: 12, y: 82, width: 696, height: 410 }, false);
    for (const [index, lesson] of LESSONS.entries()) {
      const at = { x: 52, y: 534 + index * 71 };
      fillBox(context, { x: 12, y: at.y - 32, width: 696, height: 64 }, COLOURS.panel, 14);
      if (lesson === 'compass') drawCompass(context, at, 26, OFFSETS['north-east']);
      else drawSign(context, lesson, at, 48);
      drawText(context, text(language, `picture-help-${lesson.toLowerCase()}`, { cost: MONSTER_STRENGTH }), 96, at.y, {
        size: 30,
        maxWidth: 600,
      });
    }
  });
}
