import { expect, test } from 'vitest';
import { components, expectRefusal, privateOf, publicOf, server } from '../support/server.js';
import { position } from './blox-moves.js';

test('a challenge can be declined, withdrawn, or taken by anyone when it is open', async () => {
  const s = await server();
  await s.command(s.ann, 'blox challenge', { opponent: s.bob });
  await s.click(s.bob, s.lastPublic(), 'Decline');
  expect(s.lastPublic()).toMatchObject({ content: expect.stringMatching(/declined/), components: [] });
  await s.command(s.ann, 'blox challenge');
  await s.click(s.ann, s.lastPublic(), 'Withdraw');
  expect(s.lastPublic().content).toMatch(/withdrew/);
  await s.command(s.ann, 'blox challenge');
  expect(s.lastPublic().pinged).toEqual([]);
  await s.command(s.eve, 'board');
  const accepted = await s.click(s.eve, s.lastPublic(), 'Accept');
  expect(privateOf(accepted).visibleTo).toBe(s.eve.id);
  expect((await s.table()).match.players.map(({ id }) => id)).toEqual([s.ann.id, s.eve.id]);
});

test('a draw is offered once a turn, lapses with the next move, and ends the game when accepted', async () => {
  const s = await server();
  await s.begin();
  // A copy keeps its buttons, as a screen that is behind would.
  const offer = { ...publicOf(await s.command(s.bob, 'game draw')) };
  expect(offer.pinged).toEqual([s.ann.id]);
  await expectRefusal(s, () => s.command(s.bob, 'game draw'), /already offered/);
  await expectRefusal(s, () => s.click(s.bob, offer, 'Accept the draw'), /your own offer/);
  await s.command(s.ann, 'blox exchange');
  await expectRefusal(s, () => s.click(s.ann, offer, 'Accept the draw'), /lapsed/);
  await s.click(s.bob, publicOf(await s.command(s.ann, 'game draw')), 'Accept the draw');
  expect(s.lastPublic().content).toMatch(/It’s a draw/);
  await s.begin();
  await s.resign(s.ann);
  expect(s.lastPublic().content).toMatch(/\*\*Ann\*\* resigned.*\*\*Bob\*\* wins/s);
  expect(publicOf(await s.command(s.eve, 'board'))).toMatchObject({
    content: expect.stringMatching(/wins/),
    pinged: [],
  });
});

test('autocomplete offers legal values, best first, and only to the player to move', async () => {
  const s = await server();
  await s.begin('blox', { position: position() });
  const values = async (...asked) => (await s.suggest(...asked)).map(({ value }) => value);
  expect(await values(s.ann, 'blox demolish', {}, 'from')).toEqual(['x3', 'x7']);
  expect(await values(s.ann, 'blox demolish', {}, 'from', '7 X')).toEqual(['x7']);
  expect(await values(s.ann, 'blox demolish', { from: 'X3', card: 's 1' }, 'pay')).toEqual(['N1']);
  expect(await values(s.ann, 'blox add', { card: 's1' }, 'column')).toEqual([2, 4, 5, 6, 8]);
  expect((await s.suggest(s.ann, 'blox demolish', {}, 'card'))[0].name).toMatch(/^S1 · .*a3/);
  for (const other of [s.bob, s.eve]) expect(await values(other, 'blox add', {}, 'card')).toEqual([]);
});

test('private text follows the member’s language and public text the server’s', async () => {
  const s = await server({ locale: 'fr' });
  await s.begin();
  const turn = await s.command(s.ann, 'blox exchange');
  expect(publicOf(turn).content).toMatch(/à toi de jouer/);
  expect(components(publicOf(turn))[0].label).toBe('Jouer');
  expect(privateOf(turn).content).toMatch(/Waiting for/);
  s.ann.locale = 'fr';
  await expectRefusal(s, () => s.command(s.ann, 'blox exchange'), /pas ton tour/);
  const help = privateOf(await s.command(s.ann, 'help'));
  expect([help.content, help.attachments[0].description]).toEqual([
    expect.stringMatching(/tour/),
    expect.stringMatching(/tour/),
  ]);
  const untranslated = (node) => [
    ...(node.description_localizations?.fr ? [] : [node.name]),
    ...(node.options ?? []).flatMap(untranslated),
  ];
  expect(s.discord.commands.flatMap(untranslated)).toEqual([]);
});

test.each([
  ['@everyone <@1> **x** `y`', '**@\u200beveryone \\<@\u200b1\\> \\*\\*x\\*\\* \\`y\\`**'],
  ['[a](https://b.c) ||z||', '**\\[a\\]\\(https\\://b\\.c\\) \\|\\|z\\|\\|**'],
  ['塔の名人 🎲', '**塔の名人 🎲**'],
  ['W'.repeat(32), `**${'W'.repeat(32)}**`],
  ['\u202eAnn', '**Ann**'],
])('the name %s stays text', async (name, shown) => {
  const s = await server();
  s.ann.displayName = name;
  await s.begin();
  const board = publicOf(await s.command(s.ann, 'blox exchange'));
  expect(board.content).toContain(shown);
  expect(board.pinged).toEqual([s.bob.id]);
  expect(board.attachments[0].description).toContain(name.replace('\u202e', ''));
});

test('autocomplete also finds a move by a word of its label', async () => {
  const s = await server();
  await s.begin('blox', { position: position() });
  const values = async (text) => (await s.suggest(s.ann, 'blox demolish', {}, 'from', text)).map(({ value }) => value);
  expect([await values('DÉMOL'), await values('zebra')]).toEqual([['x3', 'x7'], []]);
});
