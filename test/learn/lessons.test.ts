import { expect, test } from 'vitest';
import example from '../../examples/four-in-a-row/index.js';
import { pebbles } from '../sdk/pebbles.js';
import { buttonOf, menuChoices, privateOf, server } from '../support/server.js';
import { ids, labels, takeCourse } from './kit.js';

const lesson = (left, answer) => ({
  state: { left, turn: 1, seats: 2 },
  task: { en: `Take ${answer}.` },
  answers: [answer],
  done: { en: 'Well taken.' },
});
const computer = { levels: ['easy'], choose: () => '1' };
const learn = async (s, game) => privateOf(await s.command(s.ann, 'learn', { game }));

test('a loaded game’s course is played through menus and pages', async () => {
  const game = pebbles({ most: 200, computer, lessons: [lesson(3, '3'), lesson(200, '160')] });
  await takeCourse(await server({ loaded: [game] }), game, 'en');
});

test('a wrong try is named, and the answer can then be asked for', async () => {
  const s = await server({ loaded: [example] });
  const message = await learn(s, example.id);
  expect(labels(message).flat()).not.toContain('Show me');
  await s.click(s.ann, message, '1');
  expect(message.content).toMatch(/-# You tried: 1\n.*one end of your line is still open\.$/);
  expect(labels(message).at(-1)).toEqual(['Not quite', 'Show me']);
  await s.click(s.ann, message, 'Show me');
  expect(message.content).toMatch(/Try this: 6$/);
});

test('a lesson goes on after a restart, and starts over if the course has lost it', async () => {
  const lessons = [lesson(3, '3'), lesson(5, '1')];
  const s = await server({ loaded: [pebbles({ lessons })] });
  const message = await learn(s, 'pebbles');
  await s.click(s.ann, message, 'Take 3');
  await s.click(s.ann, message, 'Next');
  const second = { ...message };
  await s.stop();
  await s.start();
  await s.click(s.ann, message, 'Take 1');
  expect(message.content).toMatch(/Lesson 2 of 2\n✅ Well taken.*last lesson.*`\/pebbles challenge`/s);
  expect(labels(message)).toEqual([['Rules', 'All games']]);

  lessons.pop();
  await s.click(s.ann, second, 'Take 1');
  expect(message.content).toMatch(/Lesson 1 of 1\nTake 3\.$/);
});

test('a lesson with no French is given in English, under a French heading', async () => {
  const s = await server({ loaded: [pebbles({ lessons: [lesson(30, '3')], most: 30 })] });
  s.ann.locale = 'fr';
  const message = await learn(s, 'pebbles');
  await s.choose(s.ann, message, menuChoices(message)[0]);
  expect(message.content).toMatch(/Leçon 1 sur 1\nTake 3\.\n.*\n> 🤔 Pas tout à fait/);
});

test('with no game named, /learn offers a choice, or takes the channel’s game', async () => {
  const s = await server({ loaded: [example, pebbles()] });
  const choice = await learn(s);
  expect(ids(choice)).not.toContain('learn:pebbles');
  await s.click(s.ann, choice, 'Four in a row');
  expect(choice.content).toContain('**Four in a row** · Lesson 1 of 2');
  await s.begin(example.id);
  expect((await learn(s)).content).toContain('**Four in a row** · Lesson 1 of 2');
});

test.each(['beans', 'pebbles'])('%s has no lessons, and points to its help', async (id) => {
  const s = await server({ loaded: [pebbles()] });
  const message = await learn(s, id);
  expect(message.content).toContain(`has no lessons. \`/help game:${id}\``);
  await s.click(s.ann, message, 'Rules');
  expect(message.attachments[0].filename).toBe(`${id}-help.png`);
});

test('anyone can tap Learn on an invitation, which stays as it is', async () => {
  const s = await server({ loaded: [example] });
  await s.command(s.ann, 'four-in-a-row challenge', { opponent: s.bob });
  const invitation = s.lastPublic();
  const before = await s.table();
  for (const member of [s.bob, s.eve]) {
    const { messages } = await s.click(member, invitation, 'Learn');
    expect(messages).toMatchObject([{ visibleTo: member.id, content: expect.stringContaining('Lesson 1 of 2') }]);
  }
  expect([invitation.edits, await s.table()]).toEqual([0, before]);
  expect(buttonOf(invitation, 'Accept')).toBeDefined();
});
