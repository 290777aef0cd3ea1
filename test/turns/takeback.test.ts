import { expect, test } from 'vitest';
import { replay } from '../../src/sdk/replay.js';
import { expectRefusal, privateOf, publicOf, server } from '../support/server.js';
import { gameOf, handOf, playTurn, playTurns, tap } from './kit.js';

async function asked(game = 'blox') {
  const s = await server();
  await s.begin(game);
  await playTurns(s, 4);
  const { match: before } = await s.table();
  const [seat] = gameOf(game).rules.waitingOn(before.state);
  const [asker, other] = seat === 0 ? [s.ann, s.bob] : [s.bob, s.ann];
  await playTurn(s);
  const offer = publicOf(await s.command(asker, 'game takeback'));
  return { s, before, offer, seat, asker, other };
}

test.each(['blox', 'points'])('a takeback in %s needs consent, replays, and leaves the match unrated', async (game) => {
  const { s, before, offer, seat, asker, other } = await asked(game);
  const { rules } = gameOf(game);
  expect(offer.pinged).toEqual([other.id]);
  expect((await s.table()).match.moves).toHaveLength(5);
  await expectRefusal(s, () => s.click(asker, offer, 'Allow the takeback'), /your own offer/);
  await expectRefusal(s, () => s.click(s.eve, offer, 'Allow the takeback'), /not playing/);
  await expectRefusal(s, () => s.command(asker, 'game takeback'), /already asked/);

  const board = publicOf(await s.click(other, offer, 'Allow the takeback'));
  expect(board.content).toContain('took back their last move');
  expect(board.pinged).toEqual([asker.id]);
  expect(offer.components).toEqual([]);
  const { match } = await s.table();
  expect(match.revision).toBe(6);
  expect(match.turns).toEqual(before.turns);
  expect(match.clocks.map((clock) => clock.seat)).toEqual([seat]);
  for (const viewer of [0, 1]) expect(rules.view(match.state, viewer)).toEqual(rules.view(before.state, viewer));
  expect(match.state).not.toEqual(before.state);

  await playTurns(s, 2);
  const { match: later } = await s.table();
  expect([...replay(rules, later)].at(-1)).toEqual(later.state);
  await s.resign(s.ann);
  expect(s.lastPublic().content).toContain('Unrated: a move was taken back.');
});

test('a request that is refused cannot be repeated, and one that is ignored lapses with the next move', async () => {
  const { s, offer } = await asked();
  await s.click(s.bob, offer, 'Refuse the takeback');
  await expectRefusal(s, () => s.command(s.ann, 'game takeback'), /declined/);
  await playTurn(s);
  const again = publicOf(await s.command(s.ann, 'game takeback'));
  await playTurn(s);
  expect(again.components).toEqual([]);
  await s.resign(s.ann);
  expect(s.lastPublic().content).toContain('📈');
});

test('it undoes the reply too, and spoils the controls of both players', async () => {
  const s = await server();
  await s.begin();
  await playTurns(s, 2);
  const hand = await handOf(s, s.ann);
  await s.command(s.ann, 'game takeback');
  await s.restart();
  const answer = privateOf(await s.command(s.bob, 'game takeback'));
  expect((await s.table()).match.turns).toEqual([1, 1]);
  await s.click(s.bob, answer, 'Allow the takeback');
  expect((await s.table()).match.turns).toEqual([0, 0]);
  await expectRefusal(s, () => tap(s, s.ann, hand), /earlier turn/);
  await expectRefusal(s, () => s.command(s.ann, 'game takeback'), /no move to take back/);
});

test('against the computer it is done at once, as far back as the first move', async () => {
  const s = await server();
  await s.command(s.ann, 'blox challenge', { level: 'easy' });
  await playTurns(s, 2);
  for (const turns of [1, 0]) {
    expect(privateOf(await s.command(s.ann, 'game takeback')).components).not.toEqual([]);
    expect((await s.table()).match.turns).toEqual([turns, turns]);
  }
});

test('there is none in Battleship between people, nor in the maze', async () => {
  const s = await server();
  await s.begin('battleship');
  await expectRefusal(s, () => s.command(s.ann, 'game takeback'), /only be taken back against the computer/);
  await s.resign(s.ann);
  await s.command(s.ann, 'maze start');
  await expectRefusal(s, () => s.command(s.ann, 'game takeback'), /No move can be taken back/);
});
