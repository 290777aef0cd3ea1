import { describe, expect, test } from 'vitest';
import { drawClock } from '../../src/beans/engine/film/header.js';
import { pictureOf } from '../../src/drawing/picture.js';
import { Recorder } from '../../src/drawing/record/recorder.js';
import { textWidth } from '../../src/drawing/text.js';
import { blox } from '../../src/games/blox/index.js';
import { GRID } from '../../src/games/blox/pictures/layout.js';
import { drawMistake } from '../../src/games/blox/pictures/mistake.js';
import { text as bloxText } from '../../src/games/blox/text.js';
import { GAMES, TOPICS } from '../../src/games/index.js';
import { points } from '../../src/games/points/index.js';
import { text as pointsText } from '../../src/games/points/text.js';
import { LANGUAGES } from '../../src/i18n/text.js';
import { defaultOptions } from '../../src/sdk/contract.js';
import { sdkText } from '../../src/sdk/default-words.js';
import { firstState } from '../../src/sdk/replay.js';

/** Each text and tag of a picture as it is drawn, once shrunk or cut. */
function wordsOf({ width, height, paint }) {
  const found = [];
  const recorder = new Recorder({ x: 0, y: 0, width, height });
  const addSprite = recorder.addSprite.bind(recorder);
  recorder.addSprite = (key, across, down, bounds, painter) => {
    if (!addSprite(key, across, down, bounds, painter)) return false;
    // The mark is placed on the picture, wherever the context has been moved to.
    const mark = recorder.marks.at(-1);
    const [x, y] = [mark.x - bounds.x, mark.y - bounds.y];
    const [, size, words] = /^(?:text|tag) (\d+)(?: #\w+)+ (.*)$/.exec(key) ?? [];
    if (key.startsWith('text')) found.push({ words, y, left: x, right: x + textWidth(words, Number(size)) });
    if (key.startsWith('tag')) found.push({ words, y, left: x + bounds.x + 2, right: x - bounds.x - 2 });
    return true;
  };
  paint(recorder);
  return found;
}

describe.each(LANGUAGES)('in %s', (language) => {
  test('the words of each help picture are whole, and inside it', () => {
    for (const { id, pictures } of TOPICS) {
      const { picture } = pictures.help(language);
      const drawn = wordsOf(picture);
      const isLost = ({ words, left, right, y }) =>
        words.endsWith('…') || left < 12 || right > picture.width - 12 || y > picture.height - 12;
      expect(drawn.length, id).toBeGreaterThan(3);
      expect(drawn.filter(isLost), id).toEqual([]);
    }
  });

  test("a winner's name gives way to the verb, whatever its length", () => {
    const [before, after] = sdkText(language, 'picture-wins', { name: '|' }).split('|');
    for (const game of GAMES.filter(({ rules }) => rules.seats === 2)) {
      const view = game.rules.view(firstState(game.rules, 'fit', defaultOptions(game), 2), 'spectator');
      for (let length = 4; length <= 32; length += 2) {
        const scene = { language, names: ['я'.repeat(length), 'Bob'], outcome: { ranks: [1, 2] } };
        const drawn = wordsOf(game.pictures.draw(view, scene)).map(({ words }) => words.replace(/я{3,}…?/, '|'));
        expect(drawn, `${game.id}, ${length} letters`).toContain(`${before}|${after}`);
      }
    }
  });

  test('at a table of 1000 points, what a blocked car needs stays between its panel and the finish', () => {
    const needs = pointsText(language, 'picture-needs', { parry: 'P2' });
    for (let total = 0; total < 1000; total += 50) {
      const scored = Array(total / 50).fill({ seat: 0, action: 'score', card: '50' });
      const played = [...scored, { seat: 1, action: 'attack', card: 'A2', target: 0 }];
      const state = { seats: 3, deck: ['50'], hands: [[], [], []], played, over: false };
      const picture = points.pictures.draw(points.rules.view(state, 'spectator'), { language, names: ['A', 'B', 'C'] });
      const { left, right } = wordsOf(picture).find(({ words }) => words === needs);
      expect(left, `on ${total}`).toBeGreaterThanOrEqual(274);
      expect(right, `on ${total}`).toBeLessThanOrEqual(660);
    }
  });

  test("in a review of Blox, the moves' tags hide neither each other nor a column's number", () => {
    const labels = ['picture-played', 'picture-better'].map((id) => bloxText(language, id));
    const state = firstState(blox.rules, 'fit', defaultOptions(blox), 2);
    const view = { ...blox.rules.view(state, 0), turn: 0, hand: ['S1', 'S2'] };
    const entries = blox.rules.legalMoves(view).filter((move) => 'from' in move);
    expect(entries.length).toBeGreaterThan(8);
    for (const played of entries) {
      for (const better of entries) {
        const drawn = wordsOf(drawMistake(view, played, better, { language, names: ['A', 'B'] }));
        const [one, other] = labels.map((label) => drawn.find(({ words }) => words === label));
        expect(Math.min(one.y, other.y)).toBeGreaterThan(GRID.y);
        expect(Math.abs(one.y - other.y) > 25 || one.right <= other.left || other.right <= one.left).toBe(true);
      }
    }
  });

  test("each season stays inside the clock of Beans' film", () => {
    const box = { x: 12, y: 0, width: 696, height: 48 };
    const seasons = [0, 500].map((turn) =>
      wordsOf(pictureOf(48, (context) => drawClock(context, box, turn, 1000, language))).at(-1),
    );
    expect(seasons[0].words).not.toBe(seasons[1].words);
    for (const { right } of seasons) expect(right).toBeLessThanOrEqual(box.x + box.width - 12);
  });
});
