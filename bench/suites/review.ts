import { blox } from '../../src/games/blox/index.js';
import { endingOf } from '../../src/games/blox/rules/foresight.js';
import { Action as BloxAction, type BloxTypes } from '../../src/games/blox/rules/types.js';
import { points } from '../../src/games/points/index.js';
import { Action as PointsAction, type PointsTypes } from '../../src/games/points/rules/types.js';
import { unwrap } from '../../src/result.js';
import { type Game, type GameTypes, ownView } from '../../src/sdk/contract.js';
import { Random } from '../../src/sdk/random.js';
import { firstState, type LoggedMove, nextState } from '../../src/sdk/replay.js';
import { reviewOf, seenMatch } from '../../src/sdk/review.js';
import type { StandardFindings } from '../../src/sdk/standard-review/index.js';
import { computerAt, type Strategy } from '../duel.js';
import { cpuMilliseconds, proportion } from '../statistics.js';
import type { Row, Run } from '../suite.js';

const FULL_GAMES = 200;
const QUICK_GAMES = 20;
/** The blunder comes at the first chance after a number of the player's moves that is drawn below this. */
const LATEST_START = 10;

interface Planting<T extends GameTypes> {
  readonly name: string;
  readonly game: Game<T>;
  readonly options: T['Options'];
  /** Both sides' play, but for the blunder. */
  readonly player: Strategy<T>;
  /** It goes by the rules and the score alone, so that the review's own judge has no say in what a blunder is. */
  blunder(view: T['View']): T['Move'] | undefined;
}

/** With the scores within 2 points, the player could build or demolish, and exchanges their hand instead. */
const missedScore: Planting<BloxTypes>['blunder'] = (view) => {
  const [a, b] = view.stocks;
  const scoring = blox.rules
    .legalMoves(view)
    .filter((move) => [BloxAction.BUILD, BloxAction.DEMOLISH].includes(move.action) && !endingOf(view, move));
  return Math.abs(a.points - b.points) <= 2 && scoring.length > 0 ? { action: BloxAction.EXCHANGE } : undefined;
};

/**
 * A build can often wait, and blocks are points to come. So here it is a demolition that is passed up, with points and
 * blocks together within 2.
 */
const missedDemolition: Planting<BloxTypes>['blunder'] = (view) => {
  const [a, b] = view.stocks;
  const isLevel = Math.abs(a.points + a.blocks - b.points - b.blocks) <= 2;
  const canDemolish = blox.rules
    .legalMoves(view)
    .some((move) => move.action === BloxAction.DEMOLISH && !endingOf(view, move));
  return isLevel && canDemolish ? { action: BloxAction.EXCHANGE } : undefined;
};

/** With the totals within 100 points, the player could score 100, and discards that card instead. */
const pointsBlunder: Planting<PointsTypes>['blunder'] = (view) => {
  const lead = view.played
    .filter(({ action }) => action === PointsAction.SCORE)
    .reduce((sum, { seat, card }) => sum + (seat === 0 ? 1 : -1) * Number(card), 0);
  const hundreds = points.rules.legalMoves(view).filter(({ card }) => card === '100');
  const canScore = hundreds.some(({ action }) => action === PointsAction.SCORE);
  return canScore && Math.abs(lead) <= 100 ? hundreds.find(({ action }) => action === PointsAction.DISCARD) : undefined;
};

function play<T extends GameTypes>(planting: Planting<T>, seed: string, seat: number) {
  const { game, options, player, blunder } = planting;
  const { rules } = game;
  const random = new Random(seed, 'players');
  const start = random.below(LATEST_START);
  const moves: LoggedMove[] = [];
  let state = firstState(rules, seed, options);
  let [turn, planted] = [0, 0];
  while (!rules.outcome(state)) {
    const [mover = 0] = rules.waitingOn(state);
    const view = ownView(rules, state, mover);
    if (mover === seat) turn++;
    const wrong = mover === seat && planted === 0 && turn > start ? blunder(view) : undefined;
    if (wrong !== undefined) planted = turn;
    const move = wrong ?? player(view, random);
    state = unwrap(nextState(rules, { seed, played: moves.length, state }, mover, move));
    moves.push([mover, rules.makeMove(move)]);
  }
  return { planted, match: seenMatch(rules, { seed, options, moves }, seat) };
}

function found<T extends GameTypes>(planting: Planting<T>, { full, seed }: Run): Row {
  const games = full ? FULL_GAMES : QUICK_GAMES;
  const tally = { reviewed: 0, shown: 0, crowdedOut: 0, milliseconds: 0 };
  for (let index = 0; tally.reviewed < games; index++) {
    const { planted, match } = play(planting, `${seed}/${index}`, index % 2);
    if (planted === 0) continue;
    const started = cpuMilliseconds();
    const { mistakes } = reviewOf(planting.game, match) as StandardFindings;
    tally.milliseconds += cpuMilliseconds() - started;
    tally.reviewed++;
    if (mistakes.some(({ turn }) => turn === planted)) tally.shown++;
    else if (mistakes.length === 3) tally.crowdedOut++;
  }
  const pace = (tally.milliseconds / games / 1000).toFixed(1);
  return {
    measure: `${planting.name}: shown`,
    unit: '%',
    atLeast: 90,
    ...proportion(tally.shown, games),
    detail: `${tally.shown} of ${games}, and ${tally.crowdedOut} missed for three costlier moves; ${pace} s a review`,
  };
}

export default function* suite(run: Run): Iterable<Row> {
  const players = { 'quick hard': computerAt(blox, 'hard', 0.02), normal: computerAt(blox, 'normal') };
  for (const [missed, blunder] of Object.entries({ score: missedScore, demolition: missedDemolition })) {
    for (const [level, player] of Object.entries(players))
      yield found(
        { name: `Blox, ${level}, missed ${missed}`, game: blox, options: { phases: 1 }, player, blunder },
        run,
      );
  }
  const player = computerAt(points, 'hard');
  yield found(
    { name: '1000 points, hard, discarded 100', game: points, options: {}, player, blunder: pointsBlunder },
    run,
  );
}
