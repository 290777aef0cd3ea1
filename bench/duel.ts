import { unwrap } from '../src/result.js';
import { type Game, type GameTypes, type Level, type OwnView, ownView, type Seat } from '../src/sdk/contract.js';
import { Random } from '../src/sdk/random.js';
import { firstState, nextState } from '../src/sdk/replay.js';
import { winnerOf } from '../src/sdk/seats.js';
import { cpuMilliseconds, type Estimate, proportion } from './statistics.js';

export type Strategy<T extends GameTypes> = (view: OwnView<T['View']>, random: Random) => T['Move'];

export function computerAt<T extends GameTypes>({ id, computer }: Game<T>, level: Level, effort = 1): Strategy<T> {
  if (!computer) throw new Error(`${id} has no computer player`);
  return (view, random) => computer.choose(view, level, random, effort);
}

export interface Duel<T extends GameTypes> {
  readonly game: Game<T>;
  readonly options: T['Options'];
  readonly player: Strategy<T>;
  readonly opponent: Strategy<T>;
  readonly games: number;
  readonly seed: string;
}

/** The share of games that `player` wins; a draw is not a win. Each deal is played twice, with the sides swapped. */
export function duel<T extends GameTypes>({
  game: { rules },
  options,
  player,
  opponent,
  games,
  seed,
}: Duel<T>): Estimate & { detail: string } {
  const tally = { wins: 0, draws: 0, moves: 0, milliseconds: 0 };
  for (let index = 0; index < games; index++) {
    const deal = `${seed}/${index >> 1}`;
    const playerSeat: Seat = index % 2;
    const random = new Random(deal, `players ${playerSeat}`);
    let state = firstState(rules, deal, options);
    for (let played = 0; !rules.outcome(state); played++) {
      const [seat = 0] = rules.waitingOn(state);
      const started = cpuMilliseconds();
      const move = (seat === playerSeat ? player : opponent)(ownView(rules, state, seat), random);
      if (seat === playerSeat) {
        tally.milliseconds += cpuMilliseconds() - started;
        tally.moves++;
      }
      state = unwrap(nextState(rules, { seed: deal, played, state }, seat, move));
    }
    const winner = winnerOf(rules.outcome(state) ?? { ranks: [] });
    if (winner === playerSeat) tally.wins++;
    if (winner === 'draw') tally.draws++;
  }
  const pace = Number((tally.milliseconds / tally.moves).toPrecision(2));
  return {
    ...proportion(tally.wins, games),
    detail: `${tally.wins} won and ${tally.draws} drawn of ${games}, ${pace} ms a move`,
  };
}
