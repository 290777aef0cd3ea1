import { expect, test } from 'vitest';
import { encodePng } from '../../src/drawing/encode/png.js';
import { spoiler } from '../../src/games/points/computer/index.js';
import { points } from '../../src/games/points/index.js';
import { KINDS } from '../../src/games/points/rules/cards.js';
import { labelOf } from '../../src/games/points/text.js';
import { MATCHES } from '../../src/manager/match/record.js';
import { replay } from '../../src/sdk/replay.js';
import { samePicture } from '../drawing/pixels.js';
import { components, expectRefusal, privateOf, publicOf, server } from '../support/server.js';

const { rules, words, pictures } = points;

/** Each turn of the channel's match, until it ends. */
async function* turns(s) {
  for (let match = (await s.table()).match; match; match = (await s.table()).match) {
    const [seat] = rules.waitingOn(match.state);
    const view = rules.view(match.state, seat);
    yield { member: [s.ann, s.bob][seat], view, move: spoiler(view) };
  }
}

const type = (s, member, { action, card }, text = card) =>
  s.command(member, `points ${action === 'discard' ? 'discard' : 'play'}`, { card: text });
const archived = async (s) => s.store.get(MATCHES, [s.guild.id, (await s.table()).lastMatchId]);

/** Every board is the spectator's to the byte, and no public text names a card but the one just played. */
async function expectNoHand(s) {
  const match = await archived(s);
  const states = [...replay(rules, match)];
  const boards = s.discord.everPublic.filter(({ attachments }) => attachments.length > 0);
  expect(boards).toHaveLength(states.length);
  for (const message of s.discord.everPublic) {
    const { content, components, interaction, attachments } = message;
    const state = states[boards.indexOf(message)];
    const readable = JSON.stringify([content, components, interaction?.options]);
    const named = readable.match(/\b([AP][123]|(50|100)(?= points))\b/g) ?? [];
    expect(named.filter((card) => card !== state?.played.at(-1)?.card)).toEqual([]);
    expect(readable).not.toMatch(new RegExp(`drew|Your cards|${match.seed}`));
    if (!state) continue;
    const view = rules.view(state, 'spectator');
    const scene = { language: 'en', names: ['Ann', 'Bob'], outcome: rules.outcome(state) };
    const expected = await encodePng(pictures.draw(view, scene), 'points');
    const shown = attachments.map(async ({ data, description }) => [await samePicture(data, expected), description]);
    expect(await Promise.all(shown)).toEqual([[true, words.altText(view, scene)]]);
  }
  expect(s.lastPublic().content).toMatch(/wins!|draw/);
}

test('a game by commands, with cards named in French, shows no hand', async () => {
  const s = await server();
  await s.begin('points');
  for await (const { member, move } of turns(s)) {
    const turn = await type(s, member, move, labelOf(move.card, 'fr').toLowerCase());
    expect(publicOf(turn).content).toContain(labelOf(move.card, 'en'));
    expect(privateOf(turn).content).toContain('Your cards');
  }
  await expectNoHand(s);
}, 120_000);

test('a game by taps alone shows no hand', async () => {
  const s = await server();
  await s.begin('points');
  for await (const { member, view, move } of turns(s)) {
    const hand = privateOf(await s.click(member, s.lastPublic(), 'Play'));
    expect(hand.content).toMatch(new RegExp(`You drew \\S+ \\*\\*${view.hand.at(-1)} `));
    const label = labelOf(move.card, 'en');
    expect(components(hand).filter(({ options }) => options)).toEqual([]);
    const button = components(hand).find(({ custom_id }) => custom_id.endsWith(`:m${rules.makeMove(move)}`));
    expect(button.label).toContain(move.card);
    const turn = await s.settled(s.discord.click(member, hand, button.custom_id));
    expect(publicOf(turn).content).toContain(label);
  }
  await expectNoHand(s);
}, 120_000);

test('refusals are private, and suggestions and exports hold the asker’s cards only', async () => {
  const s = await server();
  await s.begin('points');
  const view = rules.view((await s.table()).match.state, 0);
  const play = (member, card) => () => s.command(member, 'points play', { card });
  await expectRefusal(s, play(s.bob, '50'), /not your turn/i);
  await expectRefusal(s, play(s.ann, 'ace'), /don’t know that card/);
  await expectRefusal(
    s,
    play(
      s.ann,
      KINDS.find((card) => !view.hand.includes(card)),
    ),
    /You have no/,
  );
  await expectRefusal(s, play(s.ann, 'P1'), view.hand.includes('P1') ? /nothing to lift/ : /You have no/);

  const values = async (member, verb) =>
    (await s.suggest(member, `points ${verb}`, {}, 'card')).map(({ value }) => value);
  const held = KINDS.filter((card) => view.hand.includes(card));
  expect(await values(s.ann, 'discard')).toEqual(held);
  expect(await values(s.ann, 'play')).toEqual(held.filter((card) => !card.startsWith('P')));
  expect([await values(s.bob, 'discard'), await values(s.eve, 'discard')]).toEqual([[], []]);

  const exported = async (member) => privateOf(await s.command(member, 'game export')).attachments[0].data.toString();
  expect(await exported(s.ann)).toContain('You drew');
  expect(await exported(s.eve)).not.toMatch(/Your cards|drew/);

  const [{ name }] = await s.suggest(s.ann, 'points discard', {}, 'card');
  expect(publicOf(await s.command(s.ann, 'points discard', { card: name })).content).toContain(`**${held[0]} `);
});

test('the computer plays a whole game at the level asked for', async () => {
  const s = await server();
  await s.command(s.ann, 'points challenge', { level: 'hard' });
  for await (const { member, move } of turns(s)) {
    expect(member).toBe(s.ann);
    await type(s, member, move);
  }
  expect(await archived(s)).toMatchObject({ players: [{ id: s.ann.id }, { level: 'hard' }], state: { over: true } });
}, 120_000);
