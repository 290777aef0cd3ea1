import assert from 'node:assert/strict';
import { expect, test } from 'vitest';
import * as battleship from '../../src/games/battleship/typed.js';
import { squaresOf } from '../../src/games/blox/rules/board.js';
import { readOptions } from '../../src/games/blox/rules/parse-diagram.js';
import * as blox from '../../src/games/blox/typed.js';
import { DIRECTIONS } from '../../src/games/maze/rules/types.js';
import { text as mazeText } from '../../src/games/maze/text.js';
import * as maze from '../../src/games/maze/typed.js';
import * as points from '../../src/games/points/typed.js';
import { LANGUAGES } from '../../src/i18n/text.js';
import { unwrap } from '../../src/result.js';
import { Random } from '../../src/sdk/random.js';
import { firstState } from '../../src/sdk/replay.js';
import { sample } from '../blox/positions.js';
import { KITS } from '../games/playouts.js';

/** With cards that are held, since nearly any other move is refused for that alone. */
function bloxAttempts({ hand, board, viewer, turn }, random) {
  const pieces = squaresOf(board, 'AB'[viewer]);
  return Array.from({ length: viewer === turn ? 16 : 1 }, () => {
    const action = random.pick(['add', 'move', 'knockoff', 'demolish', 'demolish', 'build']);
    const [at, entry] = [random.pick([...pieces, random.below(81)]), -1 - random.below(9)];
    const from = action === 'add' ? entry : random.pick([at, entry]);
    return { action, at, from, card: random.pick(hand), pay: random.pick(hand) };
  });
}

/** How each game's commands are read and written, and the refusals that its playouts must meet. */
const COMMANDS = {
  blox: {
    read: blox.readMove,
    write: (move) => [move.action, blox.typedForm(move)],
    attempts: bloxAttempts,
    starts: { 'full stocks': unwrap(readOptions({ diagram: sample('start').replaceAll('Blocks: 0', 'Blocks: 7') })) },
    met: 'wrong-action tower-unpaid wrong-entry wrong-number card-used-twice stock-full too-few-blocks no-piece-there',
  },
  battleship: {
    read: (_, action, typed) => battleship.readMove(action, typed),
    write: (move) => [move.action, battleship.typedForm(move)],
    met: 'still-placing fleet-fixed fleet-full fleet-incomplete nothing-placed too-many-restarts',
  },
  points: {
    read: (_, verb, { card }) => points.readMove(verb, card),
    write: ({ action, card }) => [action === 'discard' ? action : 'play', { card }],
    met: 'blocked already-blocked wrong-parry nothing-to-parry not-held',
  },
  maze: {
    read: (_view, _verb, { direction }) => maze.readMove(direction),
    write: ({ direction }) => ['go', { direction }],
    met: 'locked',
  },
};

/** The commands that a text advises. The maze names its doors in words. */
function commandsIn(id, text, language) {
  if (id === 'maze') {
    // The first sentence names the locked door, and the last lists the others.
    const last = text.trim().split('. ').at(-1);
    const doors = DIRECTIONS.filter((direction) => last.includes(mazeText(language, `towards-${direction}`)));
    assert.ok(doors.length > 0, text);
    return doors.map((direction) => ['go', { direction }]);
  }
  return [...text.matchAll(new RegExp(`\`/${id} (\\w+)([^\`]*)\``, 'g'))].map(([, verb, options]) => [
    verb,
    Object.fromEntries([...options.matchAll(/(\w+):(\S+)/g)].map(([, name, value]) => [name, value])),
  ]);
}

/** `best` is how many moves in four are the best one. At 0 a player dithers, and keeps placing a fleet again. */
function* statesOf({ rules }, options, seed, best) {
  const random = new Random(seed, 'players');
  let state = firstState(rules, seed, options);
  for (let turn = 0; turn < 240 && !rules.outcome(state); turn++) {
    yield state;
    const seat = random.pick(rules.waitingOn(state));
    const legal = rules.legalMoves(rules.view(state, seat));
    const dithering = legal.slice(0, 2).at(-1);
    const move = best === 0 ? dithering : random.below(4) < best ? legal[0] : random.pick(legal);
    state = unwrap(rules.play(state, seat, move, random));
  }
}

test.each(KITS.map(([game, kit]) => [game.id, game, kit]))(
  'in %s, every advice works when followed',
  (id, game, kit) => {
    const { rules, words } = game;
    const { read, write, attempts, starts = {}, met } = COMMANDS[id];
    const random = new Random(id);
    const byVerb = new Map();
    for (const move of kit.allMoves) {
      const [verb] = write(move);
      if (!byVerb.has(verb)) byVerb.set(verb, []);
      byVerb.get(verb).push(move);
    }
    const advised = new Set();

    function check(state, seat) {
      const view = rules.view(state, seat);
      const legalVerbs = new Set(rules.legalMoves(view).map((move) => write(move)[0]));
      const run = (verb, typed) => {
        const move = read(view, verb, typed);
        return move.ok ? rules.play(state, seat, move.value, random) : move;
      };
      const tried = attempts?.(view, random) ?? [...byVerb.values()].map((moves) => random.pick(moves));
      for (const move of tried) {
        const { ok, refusal } = run(...write(move));
        if (ok) continue;
        const language = random.pick(LANGUAGES);
        const text = `${words.refusal(refusal, language)} ${words.advice?.(view, refusal, language) ?? ''}`;
        for (const [verb, typed] of commandsIn(id, text, language)) {
          // A command that is named without its options only has to have some use.
          const works = Object.keys(typed).length > 0 ? run(verb, typed).ok : legalVerbs.has(verb);
          assert.ok(works, `${rules.makeMove(move)}: ${text}`);
          advised.add(refusal.why);
        }
      }
    }

    for (const [name, options] of Object.entries({ ...kit.options, ...starts })) {
      for (const best of [0, 1, 2, 3]) {
        for (const state of statesOf(game, options, `${name} ${best}`, best)) {
          for (let seat = 0; seat < rules.seats; seat++) check(state, seat);
        }
      }
    }
    expect([...advised]).toEqual(expect.arrayContaining(met.split(' ')));
  },
  60_000,
);
