import assert from 'node:assert/strict';
import { LANGUAGES, type Translated } from '../../i18n/text.js';
import type { Game, GameTypes, Lesson } from '../contract.js';
import { legalMove, lessonEnd, lessonStart } from '../lessons.js';
import { assertDrawn, assertFits, assertTextsFit, longNames, movesInControls } from './limits.js';
import { frozen } from './playout.js';

/** A task and its retry must fit in a message beside a text board. */
const SENTENCE = 250;

export function assertTranslated(text: Translated, limit: number, what: string): void {
  assert.equal(typeof text?.en, 'string', `${what} must be given by language, as text.all(id) does.`);
  for (const each of Object.values(text)) assertFits(each, limit, what);
}

export function assertPlayable(game: Game, lesson: Lesson<GameTypes>): void {
  const { rules } = game;
  const { state, task, answers, done, retry } = frozen(lesson);
  assertTranslated(task, SENTENCE, 'The task');
  assertTranslated(done, 2 * SENTENCE, 'The text after a right move');
  if (retry) assertTranslated(retry, SENTENCE, 'The text after a wrong move');
  assert.ok(rules.waitingOn(state).length > 0, 'The position waits on nobody.');
  assert.ok(answers.length > 0, 'The lesson has no answer.');

  const start = lessonStart(rules, lesson);
  assert.ok(start.seat < rules.seats, `A lesson is for the fewest seats, and this one waits on seat ${start.seat}.`);
  const ends = answers.map((answer) => {
    const move = legalMove(rules, start.view, answer);
    assert.ok(move !== undefined, `The answer ${answer} is not a legal move.`);
    return lessonEnd(rules, lesson, move);
  });
  const names = longNames(game);
  for (const language of LANGUAGES) {
    const offered = movesInControls(game, start.view, { language, names });
    for (const answer of answers) assert.ok(offered.has(answer), `No control plays the answer ${answer}.`);
    assertTextsFit(game, start.view, { language, names }, true);
  }
  for (const { view, outcome } of [start, ...ends.slice(0, 1)])
    assertDrawn(game, view, { language: 'en', names, outcome });
}
