import { expect, test } from 'vitest';
import example from '../../examples/four-in-a-row/index.js';
import { GAMES, TOPICS } from '../../src/games/index.js';
import { pebbles } from '../sdk/pebbles.js';
import { menuChoices, privateOf, server } from '../support/server.js';
import { ids, labels } from './kit.js';

const help = async (s, game) => privateOf(await s.command(s.ann, 'help', { game }));
const gameLines = ({ content }) => content.split('\n').filter((line) => line.startsWith('- '));

test.each([
  ['en', 'en-US'],
  ['fr', 'fr'],
])('in %s, a bare /help names every game in a line, with its buttons', async (language, locale) => {
  const s = await server();
  s.ann.locale = locale;
  const list = await help(s);
  expect(gameLines(list)).toEqual(
    TOPICS.map(({ words }) => expect.stringContaining(`**${words.title(language)}** · ${words.summary(language)}`)),
  );
  expect(gameLines(list).at(-1)).toContain('`/beans starter`');
  expect(ids(list)).toEqual([
    ...GAMES.flatMap(({ id }) => [`help:${id}`, `learn:${id}`, `practice:${id}`]),
    'help:beans',
  ]);
});

test('the list and the rules lead to each other, in one message', async () => {
  const s = await server({ loaded: [example] });
  const message = await help(s);
  expect(menuChoices(message).map(({ label }) => label)).toEqual(['Beans', 'Four in a row']);
  await s.choose(s.ann, message, menuChoices(message)[1]);
  expect([message.content, labels(message)]).toEqual([example.words.help('en'), [['Learn', 'Start', 'All games']]]);
  await s.click(s.ann, message, 'All games');
  expect([gameLines(message).length, message.attachments]).toEqual([6, []]);
  await s.click(s.ann, message, 'Blox');
  expect(message.attachments[0].filename).toBe('blox-help.png');
  expect(s.discord.messages(s.channel, s.ann)).toEqual([message]);
});

test('a game that takes two people has its command in place of Start, and its help’s first sentence', async () => {
  const s = await server({ loaded: [pebbles()] });
  expect(gameLines(await help(s)).at(-1)).toMatch(
    /^- \*\*Pebbles\*\* · Take one to three[^.]*\. Start with `\/pebbles challenge`\.$/,
  );
  const rules = await help(s, 'pebbles');
  expect([rules.content, ids(rules)]).toEqual([expect.stringContaining('`/pebbles challenge`'), ['help']]);
});

test('25 games with long names and summaries all fit, and each can be reached', async () => {
  const words = { title: () => 'T'.repeat(60), summary: () => 's'.repeat(100) };
  const loaded = Array.from({ length: 20 }, (_, index) => pebbles({ id: `${index}`.padEnd(32, 'x'), words }));
  const list = await help(await server({ loaded, mentions: true }));
  expect(gameLines(list)).toHaveLength(25);
  expect(list.content).toMatch(/To play a friend.*\.$/);
  const reached = [...ids(list), ...menuChoices(list).map(({ value }) => `help:${value}`)];
  expect(reached).toEqual(expect.arrayContaining([...TOPICS, ...loaded].map(({ id }) => `help:${id}`)));
});

test('/help and /leaderboard take the channel’s game, and then the one last played there', async () => {
  const s = await server();
  const expectPoints = async () => {
    const rules = await help(s);
    expect([rules.attachments[0].filename, ids(rules).at(-1)]).toEqual(['points-help.png', 'help']);
    expect((await s.command(s.eve, 'leaderboard')).messages[0].content).toContain('1000 points');
  };
  await s.begin('points');
  await expectPoints();
  await s.resign(s.ann);
  await expectPoints();
  const elsewhere = await s.command(s.ann, 'help', {}, s.discord.addChannel(s.guild));
  expect(gameLines(privateOf(elsewhere))).toHaveLength(5);
});

test('when the game last played has been taken out, /help lists the others', async () => {
  const loaded = [pebbles()];
  const s = await server({ loaded });
  await s.begin('pebbles');
  await s.resign(s.ann);
  await s.stop();
  loaded.pop();
  await s.start();
  expect(gameLines(await help(s))).toHaveLength(5);
});
