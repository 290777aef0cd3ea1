import { expect } from 'vitest';
import { components } from '../support/server.js';

export const labels = (message) => message.components.map((row) => row.components.map(({ label }) => label));
export const ids = (message) => components(message).map(({ custom_id }) => custom_id);

/** The pages to open, then the move, as the ends of ids or the values of menus. */
function tapsTo({ words, rules }, view, wanted) {
  const paths = new Map([[undefined, []]]);
  for (const [page, path] of paths) {
    const rows = words.controls(view, { language: 'en', names: ['Ann', 'Coach'], page });
    for (const { tap } of rows.flatMap((row) => row.buttons ?? row.menu).filter(({ disabled }) => !disabled)) {
      if ('move' in tap && rules.makeMove(tap.move) === wanted) return [...path, `m${wanted}`];
      if ('page' in tap && !paths.has(tap.page)) paths.set(tap.page, [...path, `p${tap.page}`]);
    }
  }
  throw new Error(`No control plays ${wanted}`);
}

async function playByTaps(s, member, message, game, view, move) {
  for (const tap of tapsTo(game, view, move)) {
    const button = components(message).find(({ custom_id, options }) => !options && custom_id.endsWith(`:${tap}`));
    const menu = components(message).find(({ options }) => options?.some(({ value }) => value === tap));
    await s.settled(
      button
        ? s.discord.click(member, message, button.custom_id)
        : s.discord.select(member, message, menu.custom_id, tap),
    );
  }
}

/** Gets each lesson wrong, where that can be done, and then right. */
export async function takeCourse(s, game, language) {
  const { rules, lessons } = game;
  const learner = s.discord.addMember(s.guild, { username: 'zoe', locale: language === 'en' ? 'en-US' : language });
  const [message] = (await s.command(learner, 'learn', { game: game.id })).messages;
  // The bytes of one position's picture change as its palette grows.
  const picture = () => message.attachments[0].description;
  for (const [index, { state, task, answers, done, retry }] of lessons.entries()) {
    expect(message.content).toMatch(new RegExp(`(Lesson|Leçon) ${index + 1} (of|sur) ${lessons.length}\n`));
    expect(message.content).toContain(task[language]);
    const [before, controls] = [picture(), ids(message)];
    const view = rules.view(state, rules.waitingOn(state)[0]);
    const moves = rules.legalMoves(view).map((move) => rules.makeMove(move));
    const wrong = moves.findLast((move) => !answers.includes(move));
    if (wrong !== undefined) {
      await playByTaps(s, learner, message, game, view, wrong);
      expect(message.content).toContain(task[language]);
      expect(message.content).toMatch(retry?.[language] ?? /Not quite|Pas tout à fait/);
      expect(picture()).toBe(before);
      expect(ids(message)).toEqual(expect.arrayContaining(controls));
    }
    await playByTaps(s, learner, message, game, view, answers[0]);
    expect(message.content).toContain(`✅ ${done[language]}`);
    expect(picture()).not.toBe(before);
    if (index + 1 < lessons.length) await s.settled(s.discord.click(learner, message, ids(message)[0]));
  }
  expect(ids(message)[0]).toBe(`practice:${game.id}`);
  expect(s.discord.messages(s.channel, learner)).toEqual([message]);
  expect([message.visibleTo, s.discord.everPublic, await s.table()]).toEqual([learner.id, [], undefined]);
}
