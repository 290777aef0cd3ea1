import assert from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { LANGUAGES, type Language } from '../../i18n/text.js';
import { accept } from '../../result.js';
import { ownView, type Scene, type Viewer } from '../contract.js';
import { Random } from '../random.js';
import { LEFT, replay } from '../replay.js';
import { assertDrawn, assertFits, assertTextsFit, longNames, movesInControls } from './limits.js';
import { frozen, type Playout } from './playout.js';

/** The computer is asked for a legal move, not for a good one. */
const COMPUTER_EFFORT = 0.02;

/** What one playout met, which tells whether its checks had anything to find. */
export interface Coverage {
  /** The `why` of each refusal. */
  readonly refusals: Set<unknown>;
  /** For each viewer, in how many states `permuteHidden` changed something. */
  readonly permuted: Map<Viewer, number>;
}

export interface Position {
  readonly languages: readonly Language[];
  readonly playout: Playout;
  readonly played: number;
  readonly state: unknown;
  /** By short form: the kit's moves, or else those listed anywhere in any playout. */
  readonly known: ReadonlyMap<string, unknown>;
  readonly coverage: Coverage;
}

export interface Check {
  readonly name: string;
  /** The costlier checks take a sample of the states, or only a few. All take the last. */
  readonly states: 'all' | 'sample' | 'few' | 'last';
  run(position: Position): void;
}

function turns({ playout, state, played }: Position): void {
  const { rules } = playout.trial.game;
  const waiting = rules.waitingOn(state);
  const outcome = rules.outcome(state);
  assert.equal(waiting.length === 0, outcome !== undefined, 'waitingOn must be empty just when there is an outcome.');
  if (outcome) assert.equal(outcome.ranks.length, playout.seats.length, 'An outcome has one rank for each seat.');
  const staying = playout.staying(played);
  for (const seat of waiting) assert.ok(staying.includes(seat), `Seat ${seat} is waited on, but is not in the game.`);
  for (const viewer of playout.viewers) {
    const listed = playout.playable(state, viewer);
    if (viewer !== 'spectator' && waiting.includes(viewer)) {
      assert.ok(listed.length > 0, `Seat ${viewer} is waited on, but has no legal move.`);
    } else assert.ok(listed.length === 0, `legalMoves lists ${listed[0]} for ${who(viewer)}, who is not waited on.`);
  }
}

function listedMoves({ playout, state, known }: Position): void {
  const { game, kit, seed } = playout.trial;
  for (const seat of playout.seats) {
    const texts = playout.playable(state, seat);
    assert.equal(new Set(texts).size, texts.length, 'A move is listed twice.');
    for (const text of texts) {
      if (kit.allMoves) assert.ok(known.has(text), `The move ${text} is missing from kit.allMoves.`);
      const move = known.get(text) ?? game.rules.parseMove(text);
      assert.ok(game.rules.play(state, seat, move, new Random(seed)).ok, `The move ${text} is listed, but refused.`);
    }
  }
}

function otherMoves({ playout, state, known, coverage }: Position): void {
  const { rules, words } = playout.trial.game;
  const random = new Random(playout.trial.seed);
  const refusals = new Map<unknown, unknown>();
  for (const seat of playout.seats) {
    const legal = new Set(playout.playable(state, seat));
    for (const [text, move] of known) {
      const result = rules.play(state, seat, move, random);
      if (!result.ok) refusals.set((result.refusal as { why?: string }).why, result.refusal);
      else if (!legal.has(text)) {
        const pauses = rules.delivery(move, result.value) === 'pause';
        assert.ok(pauses, `play accepts the move "${text}" from seat ${seat}, but legalMoves does not list it.`);
        assert.deepEqual(result.value, state, `The move ${text} pauses, so it must not change the state.`);
      }
    }
  }
  for (const [why, refusal] of refusals) {
    coverage.refusals.add(why);
    for (const language of LANGUAGES) assertFits(words.refusal(refusal, language), 300, `The refusal ${why}`);
  }
}

function secrets({ playout, state, played, coverage }: Position): void {
  const { kit, seed } = playout.trial;
  if (!kit.permuteHidden) return;
  const random = new Random(seed, `permute ${played}`);
  for (const viewer of playout.viewers) {
    const other = kit.permuteHidden(state, viewer, random);
    assertSame(playout.view(other, viewer), playout.view(state, viewer), `The view of ${who(viewer)} shows a secret`);
    if (!isDeepStrictEqual(other, state)) coverage.permuted.set(viewer, (coverage.permuted.get(viewer) ?? 0) + 1);
  }
}

function plainState({ playout, state }: Position): void {
  assertPlain(playout.trial.options, 'The options');
  assertPlain(state, 'The state');
}

function plainViews({ playout, state }: Position): void {
  for (const viewer of playout.viewers) assertPlain(playout.view(state, viewer), `The view of ${who(viewer)}`);
}

function replays({ playout: { trial, moves, states } }: Position): void {
  const again = [...replay(trial.game.rules, { ...trial, moves })];
  for (const [played, state] of states.entries()) {
    assertSame(again[played], state, 'The same seed and moves gave another state. Take all chance from `random`');
  }
}

function texts(position: Position): void {
  const { playout, state } = position;
  const { game } = playout.trial;
  for (const language of position.languages) {
    const scene = sceneOf(position, language);
    for (const viewer of playout.viewers) {
      const view = playout.view(state, viewer);
      assertTextsFit(game, view, scene, viewer !== 'spectator');
      assert.deepEqual(movesInControls(game, view, scene), new Set(playout.listed(state, viewer)));
    }
  }
}

function typedMoves({ playout, state }: Position): void {
  const { commands, rules } = playout.trial.game;
  for (const [name, command] of Object.entries(commands?.moves ?? {})) {
    for (const seat of rules.waitingOn(state)) {
      const view = playout.view(state, seat);
      for (const move of rules.legalMoves(view)) {
        const typed = command.typedForm?.(move);
        if (!typed) continue;
        assertSame(
          command.read(view, typed, 'en'),
          accept(move),
          `The command ${name} misreads ${JSON.stringify(typed)}`,
        );
      }
    }
  }
}

function pictures(position: Position): void {
  const { playout, state } = position;
  for (const viewer of playout.viewers)
    assertDrawn(playout.trial.game, playout.view(state, viewer), sceneOf(position, 'en'));
}

function previews(position: Position): void {
  const { playout, state } = position;
  const { game } = playout.trial;
  const [seat] = game.rules.waitingOn(state);
  if (seat === undefined) return;
  const view = playout.view(state, seat);
  for (const [index, move] of game.rules.legalMoves(view).entries()) {
    const preview = game.rules.makeMove(move);
    for (const language of position.languages) {
      const scene = { ...sceneOf(position, language), preview };
      if (game.words.preview) assertFits(game.words.preview(view, move, scene), 600, `The preview of ${preview}`);
      if (game.computer?.reason)
        assertFits(game.computer.reason(view, move, language), 300, `The reason for ${preview}`);
    }
    if (index === 0) assertDrawn(game, view, { ...sceneOf(position, 'en'), preview });
  }
}

function takebacks({ playout, state, played }: Position): void {
  const { game, kit, seed } = playout.trial;
  const { takeback } = game.rules;
  const waiting = game.rules.waitingOn(state);
  if (!takeback || waiting.length === 0) return;
  const restore = (): unknown => takeback.restore(state, new Random(seed, played));
  const restored = frozen(restore());
  assertPlain(restored, 'The restored state');
  assertSame(restore(), restored, 'The same chance restored another state');
  assertSame(game.rules.waitingOn(restored), waiting, 'The restored state waits on other seats');
  for (const viewer of [...waiting, 'spectator' as const])
    assertSame(
      playout.view(restored, viewer),
      playout.view(state, viewer),
      `A takeback changes the view of ${who(viewer)}`,
    );
  kit.conserved?.(restored, playout.states[0]);
}

function computerMoves({ playout, state }: Position): void {
  const { computer, rules } = playout.trial.game;
  const [seat] = rules.waitingOn(state);
  if (!computer || seat === undefined) return;
  const view = frozen(ownView(rules, state, seat));
  for (const level of computer.levels) {
    const choose = (): string =>
      rules.makeMove(computer.choose(view, level, new Random(playout.trial.seed), COMPUTER_EFFORT));
    const text = choose();
    assert.ok(playout.listed(state, seat).includes(text), `The level ${level} chose ${text}, which is not legal.`);
    assert.equal(choose(), text, `The level ${level} chose two moves from the same view and chance.`);
  }
}

function sceneOf({ playout, state, played }: Position, language: Scene['language']): Scene {
  const { game, seats } = playout.trial;
  const [seat, move] = playout.moves.slice(0, played).findLast(([, text]) => text !== LEFT) ?? [];
  const last = seat === undefined ? undefined : { seat, move: game.rules.open ? move : undefined };
  return { language, names: longNames(game, seats), outcome: game.rules.outcome(state), last };
}

function who(viewer: Viewer): string {
  return viewer === 'spectator' ? 'a spectator' : `seat ${viewer}`;
}

function assertPlain(data: unknown, what: string): void {
  assertSame(JSON.parse(JSON.stringify(data)), data, `${what} would not survive being saved as JSON`);
}

/** Puts the meaning before Node's own account of the difference. */
function assertSame(actual: unknown, expected: unknown, meaning: string): void {
  try {
    assert.deepEqual(actual, expected);
  } catch (error) {
    assert.fail(`${meaning}.\n${(error as Error).message}`);
  }
}

export const CHECKS: readonly Check[] = [
  { name: 'exactly the seats waited on have moves', states: 'all', run: turns },
  { name: 'every listed move is accepted', states: 'all', run: listedMoves },
  { name: 'every other move is refused with a reason', states: 'sample', run: otherMoves },
  {
    name: 'nothing appears or vanishes',
    states: 'all',
    run: ({ playout, state }) => playout.trial.kit.conserved?.(state, playout.states[0]),
  },
  { name: 'no view depends on what is hidden', states: 'all', run: secrets },
  { name: 'options and states are plain JSON', states: 'all', run: plainState },
  { name: 'views are plain JSON', states: 'sample', run: plainViews },
  { name: 'the seed and the moves replay the match', states: 'last', run: replays },
  { name: 'texts fit, and the controls offer exactly the legal moves', states: 'sample', run: texts },
  { name: 'commands read the moves that they suggest', states: 'few', run: typedMoves },
  { name: 'pictures are drawn', states: 'few', run: pictures },
  { name: 'moves can be previewed, and hinted at', states: 'few', run: previews },
  { name: 'a takeback gives the position back', states: 'sample', run: takebacks },
  { name: 'the computer plays legal moves, and repeats itself', states: 'few', run: computerMoves },
];
