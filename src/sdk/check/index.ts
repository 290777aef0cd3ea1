import assert from 'node:assert/strict';
import { LANGUAGES, type Language } from '../../i18n/text.js';
import { accept } from '../../result.js';
import type { Game, GameTypes } from '../contract.js';
import { SUMMARY_LIMIT } from '../default-words.js';
import type { Kit } from '../kit.js';
import type { LoggedMove } from '../replay.js';
import { CHECKS, type Check, type Coverage, type Position } from './checks.js';
import { CheckFailure, type Fault, shrink } from './failure.js';
import { assertPlayable, assertTranslated } from './lessons.js';
import { assertFits } from './limits.js';
import { frozen, Playout, type Trial } from './playout.js';
import { assertReviewable, reviewed } from './review.js';

const DEFAULT_SEEDS = Array.from({ length: 12 }, (_, index) => `${index + 1}`);
/** Unless a stride is given, the costlier checks take about this many states of a playout. */
const SAMPLE_SIZE = 50;
const NONSENSE = 'not a move';

export interface CheckOptions<T extends GameTypes = GameTypes> {
  /** In place of `game.kit`. */
  readonly kit?: Kit<T['Options'], T['State'], T['Move']>;
  /** Each is played with every set of options, at every seat count. */
  readonly seeds?: readonly string[];
  /** The costlier checks take one state in this many, and the last. An odd stride visits both sides' turns. */
  readonly stride?: number;
  /** Those in which the texts of each position are checked. By default, all of the host's. */
  readonly languages?: readonly Language[];
}

export interface CheckedMatch extends Coverage {
  readonly seed: string;
  readonly seats: number;
  readonly moves: readonly LoggedMove[];
}

type KnownMoves = Position['known'];

/** Runs the shared tests, and gives the matches that it played. It throws at the first failure. */
export function checkGame<T extends GameTypes>(typed: Game<T>, options: CheckOptions<T> = {}): CheckedMatch[] {
  const game: Game = typed;
  const kit: Kit = options.kit ?? game.kit ?? {};
  return withoutMathRandom(() => {
    checkOnce('the title, help and terms fit', () => assertIntroductionFits(game, kit));
    const playouts = trialsOf(game, kit, options.seeds ?? DEFAULT_SEEDS).map(playOut);
    checkOnce('secrets can be tested', () => assertTestable(kit, playouts));
    const known = checkOnce('every move has a short form of its own', () => knownMoves(game, kit, playouts));
    const matches = playouts.map((playout) => inspect(playout, known, options));
    checkOnce('secrets can be tested', () => {
      const changed = matches.some(({ permuted }) => permuted.size > 0);
      assert.ok(changed || !kit.permuteHidden, 'kit.permuteHidden never changed a state, so no leak could show.');
    });
    checkVariants(game, kit);
    for (const playout of game.review ? reviewed(playouts) : []) {
      const fault = faultIn(playout, () => assertReviewable(playout));
      if (fault) throw failure('a match can be reviewed', playout.trial, fault);
    }
    for (const [index, lesson] of (game.lessons ?? []).entries())
      checkOnce(`lesson ${index + 1} can be played`, () => assertPlayable(game, lesson));
    return matches;
  });
}

/** The checks are synchronous, so no other code can meet the replacement. */
function withoutMathRandom<Value>(work: () => Value): Value {
  const { random } = Math;
  Math.random = () => {
    throw new Error('Math.random was called, so a match could not be replayed. Use the `random` that you are handed.');
  };
  try {
    return work();
  } finally {
    Math.random = random;
  }
}

function checkOnce<Value>(name: string, work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw new CheckFailure(name, error);
  }
}

function assertTestable(kit: Kit, playouts: readonly Playout[]): void {
  assert.ok(
    kit.permuteHidden || !playouts.some((playout) => playout.states.some((state) => playout.hasView(state))),
    'A game with a `view` has secrets, so it needs kit.permuteHidden(state, viewer, random), which gives the state ' +
      'with all that the viewer may not know drawn afresh. If the game hides nothing, remove `view`.',
  );
}

/** The kit's, or else those of a challenge that gives none. */
function optionsOf({ commands }: Game, kit: Kit): unknown[] {
  if (kit.options) return Object.values(kit.options);
  const usual = commands?.readOptions({}, 'en') ?? accept({});
  assert.ok(usual.ok, 'The game cannot start without options: give some in kit.options.');
  return [usual.value];
}

function assertIntroductionFits(game: Game, kit: Kit): void {
  const { words } = game;
  for (const language of LANGUAGES) {
    assertFits(words.title(language), 100, 'The title');
    assertFits(words.help(language), 1900, 'The help');
    if (words.summary) assertFits(words.summary(language), SUMMARY_LIMIT, 'The summary');
    for (const options of [...optionsOf(game, kit), ...(game.variants ?? []).map((variant) => variant.options)]) {
      for (const term of words.terms(options, language)) assertFits(term, 200, 'A term');
    }
  }
}

function checkVariants(game: Game, kit: Kit): void {
  const { variants = [], rules } = game;
  for (const [index, { id, name, options }] of variants.entries()) {
    checkOnce('each variant has an id and a name', () => {
      assert.match(id, /^[a-z0-9-]{1,32}$/, `The id "${id}" must be 1 to 32 small letters, digits or -.`);
      assert.equal(
        variants.findIndex((other) => other.id === id),
        index,
        `Two variants have the id ${id}.`,
      );
      assertTranslated(name, 80, `The name of ${id}`);
      assert.deepEqual(JSON.parse(JSON.stringify(options)), options, `The options of ${id} must be plain JSON.`);
    });
    playOut({ game, kit, seed: '1', options, seats: rules.seats, leaving: false });
  }
}

function trialsOf(game: Game, kit: Kit, seeds: readonly string[]): Trial[] {
  const { seats: fewest, maxSeats = fewest, leave } = game.rules;
  const trials: Trial[] = [];
  for (let seats = fewest; seats <= maxSeats; seats++) {
    for (const leaving of leave && seats > 2 ? [false, true] : [false]) {
      for (const options of optionsOf(game, kit)) {
        trials.push(...seeds.map((seed) => ({ game, kit, seed, options, seats, leaving })));
      }
    }
  }
  return trials;
}

function faultIn(playout: Playout, work: () => void, played?: number): Fault | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    return { error, moves: playout.moves.slice(0, played) };
  }
}

function failure(name: string, { seed, seats, options }: Trial, { error, moves }: Fault): CheckFailure {
  return new CheckFailure(name, error, { seed, seats, options, moves });
}

function playOut(trial: Trial): Playout {
  const playout = new Playout(trial);
  const fault = faultIn(playout, () => playout.playToEnd());
  if (!fault) return playout;
  const shortest = shrink(fault, (moves) => {
    const again = new Playout(trial);
    return faultIn(again, () => again.follow(moves));
  });
  throw failure('the game plays to its end', trial, shortest);
}

function knownMoves({ rules }: Game, kit: Kit, playouts: readonly Playout[]): KnownMoves {
  const moves = kit.allMoves ?? playouts.flatMap(movesListedIn);
  const known = new Map<string, unknown>();
  for (const move of moves) {
    const text = rules.makeMove(move);
    assert.match(text, /^[^:]{1,40}$/, `The move "${text}" must have 1 to 40 characters, and no colon.`);
    assert.deepEqual(rules.parseMove(text), move, `parseMove does not give back the move "${text}".`);
    assert.ok(!kit.allMoves || !known.has(text), `The move ${text} is twice in kit.allMoves.`);
    known.set(text, frozen(move));
  }
  // Where moves are strings, whatever a player types may reach `play`.
  const nonsense = rules.parseMove(NONSENSE);
  if (nonsense !== undefined) known.set(NONSENSE, nonsense);
  return known;
}

function movesListedIn(playout: Playout): unknown[] {
  return playout.states.flatMap((state) => playout.seats.flatMap((seat) => playout.legal(state, seat)));
}

function inspect(
  playout: Playout,
  known: KnownMoves,
  { stride, languages = LANGUAGES }: Pick<CheckOptions, 'stride' | 'languages'>,
): CheckedMatch {
  const { trial, moves } = playout;
  const coverage = noCoverage();
  const strides = {
    all: 1,
    sample: stride ?? 2 * Math.floor(moves.length / SAMPLE_SIZE / 2) + 1,
    few: Math.ceil(moves.length / 2),
    last: undefined,
  };
  for (const check of CHECKS) {
    const fault = firstFault(check, { playout, known, coverage, languages }, strides[check.states]);
    if (!fault) continue;
    const shortest = shrink(fault, (fewer) => {
      const again = new Playout(trial);
      // Moves that break the game in another way do not show this fault.
      if (faultIn(again, () => again.follow(fewer))) return undefined;
      // A costly check takes the last state alone, or shrinking could draw thousands of pictures.
      const everyState = check.states === 'all' ? 1 : undefined;
      return firstFault(check, { playout: again, known, coverage: noCoverage(), languages }, everyState);
    });
    throw failure(check.name, trial, shortest);
  }
  return { seed: trial.seed, seats: trial.seats, moves, ...coverage };
}

function noCoverage(): Coverage {
  return { refusals: new Set(), permuted: new Map() };
}

/** With no stride, only the last state is checked. */
function firstFault(check: Check, shared: Omit<Position, 'played' | 'state'>, stride?: number): Fault | undefined {
  const { playout } = shared;
  for (const [played, state] of playout.states.entries()) {
    if (played < playout.moves.length && (stride === undefined || played % stride !== 0)) continue;
    const fault = faultIn(playout, () => check.run({ ...shared, played, state }), played);
    if (fault) return fault;
  }
  return undefined;
}
