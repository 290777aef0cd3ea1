import { expect, test } from 'vitest';
import { MATCHES } from '../../src/manager/match/record.js';
import { expectRefusal, playerOf, privateOf, publicOf, server } from '../support/server.js';

/** Ann, Bob and Eve, once the player to move holds an attack. */
async function armed() {
  const s = await server();
  const members = [s.ann, s.bob, s.eve];
  const players = members.map(playerOf);
  const started = await s.manager.startMatch(
    { guildId: s.guild.id, channelId: s.channel.id },
    { game: 'points', options: {}, players },
  );
  await s.pass(0);
  const state = async () => (await s.store.get(MATCHES, [s.guild.id, started.value.value.id])).state;
  for (let seat = 0; ; seat = (seat + 1) % 3) {
    const hand = (await state()).hands[seat];
    const card = hand.find((each) => each.startsWith('A'));
    const target = (seat + 2) % 3;
    if (card)
      return { s, state, card, target, mover: members[seat], next: members[(seat + 1) % 3], rival: members[target] };
    await s.command(members[seat], 'points discard', { card: hand[0] });
  }
}

test('a target is asked for, suggested by name, and read by name', async () => {
  const { s, state, card, target, mover, rival } = await armed();
  await expectRefusal(s, () => s.command(mover, 'points play', { card }), /Several rivals.*target:[ABC]/s);
  expect(await s.suggest(mover, 'points play', { card }, 'target')).toHaveLength(2);
  expect(await s.suggest(mover, 'points play', { card: '50' }, 'target')).toEqual([]);
  expect(await s.suggest(mover, 'points play', {}, 'card', card)).toMatchObject([
    { name: expect.stringMatching(/block a rival/) },
  ]);
  expect(await s.suggest(mover, 'points play', { card }, 'target', rival.displayName)).toMatchObject([
    { name: `${'ABC'[target]} · ${rival.displayName}, on 0`, value: 'ABC'[target] },
  ]);
  await s.command(mover, 'points play', { card, target: rival.displayName });
  expect((await state()).played.at(-1)).toMatchObject({ card, target });
});

test('an attack opens a page of targets, and can be taken back', async () => {
  const { s, state, card, target, mover, next, rival } = await armed();
  const before = await state();
  const label = { A1: 'A1 Red light…', A2: 'A2 Flat tyre…', A3: 'A3 Empty tank…' }[card];
  let page = privateOf(await s.command(mover, 'hand'));
  for (const tap of [label, 'Back to your cards', label]) page = privateOf(await s.click(mover, page, tap));
  const board = publicOf(await s.click(mover, page, `${rival.displayName} (${'ABC'[target]}) · 0`));
  expect(board.content).toContain(`blocks ${rival.displayName}`);
  const offer = publicOf(await s.command(mover, 'game takeback'));
  for (const member of [next, rival]) await s.click(member, offer, 'Allow the takeback');
  expect(await state()).toMatchObject({ played: before.played, hands: before.hands });
});

test('a player who has resigned is no target, and the last one left wins', async () => {
  const { s, state, card, target, mover, next, rival } = await armed();
  await s.resign(rival);
  await expectRefusal(s, () => s.command(mover, 'points play', { card, target: 'ABC'[target] }), /has left the race/);
  await s.command(mover, 'points play', { card });
  expect((await state()).played.at(-1).target).toBe((target + 2) % 3);
  expect(publicOf(await s.resign(next)).content).toContain(`${mover.displayName}** wins`);
});
