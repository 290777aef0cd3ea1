import fc from 'fast-check';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { COMPONENTS } from '../../src/discord/interactions/components.js';
import { parseSquare } from '../../src/games/battleship/rules/notation.js';
import { parseCard, parseOrigin } from '../../src/games/blox/rules/notation.js';
import { readOptions } from '../../src/games/blox/rules/parse-diagram.js';
import * as bloxSpelling from '../../src/games/blox/rules/spelling.js';
import { GAMES } from '../../src/games/index.js';
import * as mazeTyped from '../../src/games/maze/typed.js';
import { COPIES } from '../../src/games/points/rules/cards.js';
import * as pointsTyped from '../../src/games/points/typed.js';
import { Random } from '../../src/sdk/random.js';
import { firstState, nextState } from '../../src/sdk/replay.js';
import { buttonOf, privateOf, server } from '../support/server.js';

const TRAPS = [
  '',
  '__proto__',
  'constructor',
  'toString',
  'length',
  'undefined',
  'NaN',
  '-1',
  '1e3',
  '../',
  '/',
  '@everyone',
];
const junk = fc.oneof(
  fc.constantFrom(...TRAPS),
  fc.string({ unit: 'binary', maxLength: 6 }),
  fc.string({ unit: fc.constantFrom(...'abcjkAJ01259 -.,'), maxLength: 4 }),
);

/** One of `samples`, with a stretch of it replaced. */
const nearly = (samples) =>
  fc
    .tuple(fc.constantFrom(...samples), fc.nat(24), fc.nat(2), junk)
    .map(([text, at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut));

const OPTIONS = {
  blox: readOptions({}).value,
  points: {},
  battleship: { nameSunk: true },
  maze: { size: 'small', hp: 20, daily: false },
};

/** The positions of one game, each with the seat to move. */
function positions({ id, rules }) {
  const random = new Random('fuzz');
  const found = [];
  for (let state = firstState(rules, 'fuzz', OPTIONS[id]); found.length < 40 && !rules.outcome(state); ) {
    const [seat] = rules.waitingOn(state);
    const legal = rules.legalMoves(rules.view(state, seat));
    found.push({ state, seat, legal: legal.map(rules.makeMove) });
    const move = random.below(2) ? legal[0] : random.pick(legal);
    state = nextState(rules, { seed: 'fuzz', played: found.length, state }, seat, move).value;
  }
  return found;
}

test.each(GAMES.map((game) => [game.id, game]))('any text is no %s move, or one that is judged', (_, game) => {
  const { rules, words } = game;
  const all = positions(game);
  const texts = fc.oneof(junk, nearly([...new Set(all.flatMap(({ legal }) => legal))]));
  const property = fc.property(texts, fc.constantFrom(...all), (text, { state, seat }) => {
    const move = rules.parseMove(text);
    if (move === undefined) return;
    expect(rules.parseMove(rules.makeMove(move))).toEqual(move);
    const next = nextState(rules, { seed: 'fuzz', played: 0, state }, seat, move);
    if (!next.ok) expect(words.refusal(next.refusal, 'en')).not.toMatch(/undefined|NaN|\[object/);
  });
  fc.assert(property, { seed: 1, numRuns: 4000 });
});

test('any text is no card, square or direction, or a real one', () => {
  const texts = fc.oneof(junk, nearly(['red', 'R', 'b3', 'J10', '100', 'north', 'ouest', ...Object.keys(COPIES)]));
  const property = fc.property(texts, (text) => {
    const card = bloxSpelling.readCard(text);
    expect(parseCard(card)).toBe(card);
    for (const origin of [bloxSpelling.readOrigin(text), parseOrigin(text)])
      expect(origin === undefined || Number.isInteger(origin)).toBe(true);
    expect([undefined, ...Object.keys(COPIES)]).toContain(pointsTyped.readCard(text));
    expect([undefined, ...Array(100).keys()]).toContain(parseSquare(text));
    expect([undefined, 'north', 'south', 'east', 'west']).toContain(mazeTyped.readMove(text).value?.direction);
  });
  fc.assert(property, { seed: 1, numRuns: 4000 });
});

test('any component id or menu value gets a private answer, and changes no game', async () => {
  const s = await server();
  await s.begin();
  const before = await s.table();
  const { id } = before.match;
  const names = [COMPONENTS, ...COMMANDS.map(({ components = {} }) => components)].flatMap(Object.keys);
  const part = fc.oneof(
    junk,
    fc.constantFrom(id, '0', '1', 'maze', 'blox', s.channel.id, 'p', 'm'),
    nearly(['pA1', 'mz']),
  );
  const ids = fc.tuple(
    fc.oneof({ arbitrary: fc.constantFrom(...names), weight: 9 }, junk),
    fc.array(part, { maxLength: 4 }),
  );
  const board = s.lastPublic();
  const shown = s.discord.everPublic.length;
  for (const [index, [name, parts]] of fc.sample(ids, { seed: 1, numRuns: 400 }).entries()) {
    const custom_id = [name, ...parts].join(':').slice(0, 100);
    // This one is `/board`, whose answer is public.
    if (name === 'board' && !parts[0]) continue;
    // From a player, these would be real choices.
    const member = index % 2 || /^(draw-offered|pause-offered|erase|which-|hint|practice)/.test(name) ? s.eve : s.ann;
    const seen = { ...board, components: [{ type: 1, components: [{ type: 2, custom_id }] }] };
    const { messages } = await s.settled(s.discord.click(member, seen, custom_id));
    // An erasure answers at once, and again when it is done.
    const readers = name === 'erase' ? [member.id, member.id] : [member.id];
    expect([custom_id, messages.map(({ visibleTo }) => visibleTo)]).toEqual([custom_id, readers]);
    expect([custom_id, messages[0].content]).toEqual([custom_id, expect.not.stringMatching(/went wrong|undefined/)]);
  }
  const hand = privateOf(await s.command(s.ann, 'hand'));
  // A menu's id is a button's, with its row in place of the move.
  const menu = buttonOf(hand, 'Exchange cards').custom_id.replace(/[^:]+$/, '0');
  for (const value of fc.sample(part, { seed: 1, numRuns: 100 })) {
    const seen = {
      ...hand,
      components: [{ type: 1, components: [{ type: 3, custom_id: menu, options: [{ value }] }] }],
    };
    const { messages } = await s.settled(s.discord.select(s.ann, seen, menu, value));
    expect([value, messages.map(({ visibleTo }) => visibleTo)]).toEqual([value, [s.ann.id]]);
  }
  expect(s.logs.join()).not.toContain('An interaction failed');
  expect([(await s.table()).match, s.discord.everPublic.length]).toEqual([before.match, shown]);
});
