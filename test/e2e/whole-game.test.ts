import { expect, test } from 'vitest';
import { encodePng } from '../../src/drawing/encode/png.js';
import { blox } from '../../src/games/blox/index.js';
import { MATCHES } from '../../src/manager/match/record.js';
import { Random } from '../../src/sdk/random.js';
import { replay } from '../../src/sdk/replay.js';
import { samePicture } from '../drawing/pixels.js';
import { menuChoices, privateOf, publicOf, server } from '../support/server.js';
import { moveButtons, nextCommand, position } from './blox-moves.js';

const CARD = /\b[NSEW][1-4]\b/g;

/** A public message may name the cards just played, and its picture must be the spectator's, to the byte. */
async function expectNoHand(message, state) {
  const view = blox.rules.view(state, 'spectator');
  const { content, components, interaction, attachments } = message;
  const readable = JSON.stringify([
    content,
    components,
    interaction?.options,
    attachments.map((file) => file.description),
  ]);
  expect(content).not.toContain('****');
  const played = [view.last?.move.card, view.last?.move.pay];
  expect((readable.match(CARD) ?? []).filter((card) => !played.includes(card))).toEqual([]);
  const scene = { language: 'en', names: ['Ann', 'Bob'], outcome: blox.rules.outcome(state) };
  const expected = await encodePng(blox.pictures.draw(view, scene), 'blox');
  expect(await Promise.all(attachments.map(({ data }) => samePicture(data, expected)))).toEqual([true]);
}

async function scanFinishedGame(s) {
  const match = await s.store.get(MATCHES, [s.guild.id, (await s.table()).lastMatchId]);
  const states = [...replay(blox.rules, match)];
  expect(states.at(-1)).toEqual(match.state);
  const boards = s.discord.everPublic.filter(({ attachments }) => attachments.length > 0);
  expect(boards.length).toBe(states.length);
  for (const [index, board] of boards.entries()) await expectNoHand(board, states[index]);
  for (const other of s.discord.everPublic.filter((message) => !boards.includes(message))) {
    expect(JSON.stringify(other)).not.toMatch(CARD);
  }
  const everything = [s.ann, s.bob].flatMap((member) => s.discord.messages(s.channel, member));
  const seen = everything.flatMap(({ content, attachments }) => [content, ...attachments.map(({ data }) => data)]);
  expect([...seen, ...s.logs].filter((text) => text.includes(match.seed) || text.includes(s.discord.token))).toEqual(
    [],
  );
  expect(s.lastPublic().content).toMatch(/wins!|draw/);
  return match;
}

test('three phases by slash commands, across a restart, show no hand', async () => {
  const s = await server();
  const random = new Random('slash');
  await s.begin();
  expect(s.lastPublic().pinged).toEqual([s.ann.id]);
  for (let match = (await s.table()).match; match; match = (await s.table()).match) {
    if (match.moves.length === 20) {
      await s.stop();
      await s.start();
    }
    const { member, seat, name, options } = nextCommand(s, match, random);
    const turn = await s.command(member, name, options);
    expect(turn.messages.map(({ visibleTo }) => visibleTo)).toEqual([undefined, member.id]);
    expect(publicOf(turn).pinged).toEqual([[s.bob.id, s.ann.id][seat]]);
    expect(publicOf(turn).content.match(/<@\d+>/g)).toHaveLength(1);
    const after = (await s.table()).match;
    for (const card of after ? blox.rules.view(after.state, seat).hand : [])
      expect(privateOf(turn).content).toContain(card);
  }
  const match = await scanFinishedGame(s);
  expect(match.options.phases).toBe(3);
  expect(s.discord.requests.filter(({ method }) => method === 'PUT')).toHaveLength(1);
}, 300_000);

test('a game by buttons alone shows no hand', async () => {
  const s = await server();
  const random = new Random('taps');
  await s.begin('blox', { phases: 1 });
  for (let match = (await s.table()).match; match; match = (await s.table()).match) {
    const seat = match.moves.length % 2;
    const member = [s.ann, s.bob][seat];
    const hand = privateOf(await s.click(member, s.lastPublic(), 'Play'));
    const buttons = moveButtons(hand);
    const legal = blox.rules.legalMoves(blox.rules.view(match.state, seat));
    expect(buttons.length + menuChoices(hand).length).toBe(legal.length);
    const { label } = legal[0].action === 'demolish' ? buttons[0] : random.pick(buttons);
    const turn = await s.click(member, hand, label);
    expect(privateOf(turn)).toBe(hand);
    const left = hand.components.flatMap((row) => row.components.map((button) => button.label));
    expect([left, hand.attachments.length]).toEqual([(await s.table()).match ? [] : ['Review'], 1]);
    expect(publicOf(turn).pinged).toEqual([[s.bob.id, s.ann.id][seat]]);
  }
  await scanFinishedGame(s);
}, 300_000);

test('files hold the asker’s view only, and an imported file is never public', async () => {
  const s = await server();
  await s.begin('blox', { position: position() });
  const hands = async (member, name) => {
    const [file] = privateOf(await s.command(member, name)).attachments;
    return file.data
      .toString()
      .match(/^(\S\S ){4}\S\S$/gm)
      .map((hand) => hand.split(' ').sort().join(' '));
  };
  const hidden = '?? ?? ?? ?? ??';
  expect(await hands(s.ann, 'game export')).toEqual(['N1 N1 S1 W2 W3', hidden]);
  expect(await hands(s.eve, 'game export')).toEqual([hidden, hidden]);
  expect(await hands(s.bob, 'blox pause')).toEqual([hidden, 'E2 N1 N3 S1 W2']);
  await s.resign(s.ann);
  expect(await hands(s.ann, 'game export')).toEqual(['N1 N1 S1 W2 W3', hidden]);
  for (const { interaction, attachments, content } of s.discord.everPublic) {
    expect(interaction?.options ?? {}).toEqual({});
    expect(attachments.filter(({ filename }) => !filename.endsWith('.png'))).toEqual([]);
    expect(content).not.toMatch(CARD);
  }
});

test('a card left out, or a pasted suggestion, is kept from the channel', async () => {
  const s = await server();
  await s.begin('blox', { position: position() });
  const omitted = await s.command(s.ann, 'blox demolish', { from: 'X 3', card: 's1' });
  const [suggestion] = await s.suggest(s.bob, 'blox demolish', { card: 'N3' }, 'from');
  const pasted = await s.command(s.bob, 'blox demolish', { from: suggestion.name, card: 'N3', pay: 'N1' });
  expect((await s.table()).match.moves).toHaveLength(2);
  for (const turn of [omitted, pasted]) expect(publicOf(turn).interaction).toBeUndefined();
});
