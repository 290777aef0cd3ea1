import { expect } from 'vitest';
import { LANGUAGES } from '../../src/i18n/text.js';
import { unwrap } from '../../src/result.js';
import { assertFits, assertTextsFit, movesInControls } from '../../src/sdk/check/limits.js';
import { Random } from '../../src/sdk/random.js';

/** Each legal move of the learner in its short form, with the state after it. */
export function outcomesOf({ rules }, { state }) {
  const [seat] = rules.waitingOn(state);
  return rules
    .legalMoves(rules.view(state, seat))
    .map((move) => [rules.makeMove(move), unwrap(rules.play(state, seat, move, new Random('lesson')))]);
}

/** Every answer is legal and has a control, there is a wrong move too, and every sentence is translated. */
export function expectPlayable(game) {
  for (const lesson of game.lessons) {
    const { state, answers, task, done, retry } = lesson;
    const view = game.rules.view(state, game.rules.waitingOn(state)[0]);
    const legal = outcomesOf(game, lesson).map(([move]) => move);
    expect(legal).toEqual(expect.arrayContaining(answers));
    expect(legal.length).toBeGreaterThan(answers.length);
    for (const language of LANGUAGES) {
      const scene = { language, names: ['Ann', 'Bob'] };
      expect([...movesInControls(game, view, scene)]).toEqual(expect.arrayContaining(answers));
      assertTextsFit(game, view, scene, true);
      for (const said of [task, done, retry]) assertFits(said[language], 150);
    }
    for (const said of [task, done, retry]) expect(said.fr).not.toBe(said.en);
  }
}
