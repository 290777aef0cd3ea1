import assert from 'node:assert/strict';
import type { Game, Seat, Viewer } from '../contract.js';
import type { Kit } from '../kit.js';
import { Random } from '../random.js';
import { firstState, LEFT, type LoggedMove, nextState, stateAfterLeaving } from '../replay.js';

const DEFAULT_MAX_MOVES = 2000;
/** In a playout where seats leave, one does so at one move in this many. */
const LEAVING_ODDS = 4;

/** All that decides a match but its moves. */
export interface Trial {
  readonly game: Game;
  readonly kit: Kit;
  readonly seed: string;
  readonly options: unknown;
  readonly seats: number;
  readonly leaving: boolean;
}

/** Frozen inputs make any rule or text that changes them throw. */
export function frozen<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) frozen(part);
  return Object.freeze(value);
}

/** A match under test. It keeps its moves when the game throws, so that they can be reported. */
export class Playout {
  readonly moves: LoggedMove[] = [];
  /** The first state, then the state after each move. */
  readonly states: unknown[] = [];
  readonly seats: readonly Seat[];
  readonly viewers: readonly Viewer[];

  constructor(readonly trial: Trial) {
    this.seats = Array.from({ length: trial.seats }, (_, seat) => seat);
    this.viewers = [...this.seats, 'spectator'];
  }

  view(state: unknown, viewer: Viewer): unknown {
    return frozen(this.trial.game.rules.view(state, viewer));
  }

  legal(state: unknown, viewer: Viewer): readonly unknown[] {
    return this.trial.game.rules.legalMoves(this.view(state, viewer));
  }

  /** The legal moves in their short form. */
  listed(state: unknown, viewer: Viewer): string[] {
    return this.legal(state, viewer).map((move) => this.trial.game.rules.makeMove(move));
  }

  /** Without a `view`, everyone is handed the state itself, and so the list of whoever has the turn. */
  hasView(state: unknown): boolean {
    return this.viewers.some((viewer) => this.view(state, viewer) !== state);
  }

  /** The listed moves that are this viewer's to play. */
  playable(state: unknown, viewer: Viewer): string[] {
    const isWaitedOn = this.trial.game.rules.waitingOn(state).some((seat) => seat === viewer);
    return isWaitedOn || this.hasView(state) ? this.listed(state, viewer) : [];
  }

  /** The seats that have not left after this many moves. */
  staying(played = this.moves.length): Seat[] {
    const left = this.moves.slice(0, played).filter(([, text]) => text === LEFT);
    return this.seats.filter((seat) => !left.some(([leaver]) => leaver === seat));
  }

  /** Takes the best move half of the time, so that games both wander and finish. */
  playToEnd(): void {
    const { game, kit, seed, leaving } = this.trial;
    const { maxMoves = DEFAULT_MAX_MOVES } = kit;
    const random = new Random(seed, 'players');
    let state = this.#begin();
    while (!game.rules.outcome(state)) {
      assert.ok(
        this.moves.length < maxMoves,
        `Not over after ${maxMoves} moves. If that is right, raise kit.maxMoves.`,
      );
      if (leaving && this.staying().length > 2 && random.below(LEAVING_ODDS) === 0) {
        state = this.#leave(state, random.pick(this.staying()));
        continue;
      }
      const waiting = game.rules.waitingOn(state);
      assert.ok(waiting.length > 0, 'The game has no outcome, but waits on nobody.');
      const seat = random.pick(waiting);
      const legal = this.legal(state, seat);
      assert.ok(legal.length > 0, `Seat ${seat} is waited on, but has no legal move.`);
      state = this.#play(state, seat, random.below(2) === 0 ? legal[0] : random.pick(legal));
    }
  }

  /** Plays those of the moves that can be played. A move goes to another seat if the turn is now that seat's. */
  follow(moves: readonly LoggedMove[]): void {
    const { rules } = this.trial.game;
    let state = this.#begin();
    for (const [logged, text] of moves) {
      const waiting = rules.waitingOn(state);
      const seat = waiting.includes(logged) ? logged : waiting[0];
      if (seat === undefined) return;
      if (text === LEFT) {
        state = this.#leave(state, logged);
        continue;
      }
      const move = this.legal(state, seat).find((each) => rules.makeMove(each) === text);
      if (move !== undefined) state = this.#play(state, seat, move);
    }
  }

  #begin(): unknown {
    const { game, seed, options, seats } = this.trial;
    return this.#keep(firstState(game.rules, seed, frozen(options), seats));
  }

  #play(state: unknown, seat: Seat, move: unknown): unknown {
    const { game, seed } = this.trial;
    const position = { seed, played: this.moves.length, state };
    const text = game.rules.makeMove(move);
    this.moves.push([seat, text]);
    const result = nextState(game.rules, position, seat, frozen(move));
    assert.ok(result.ok, `The move ${text} is listed, but refused.`);
    return this.#keep(result.value);
  }

  #leave(state: unknown, seat: Seat): unknown {
    const position = { seed: this.trial.seed, played: this.moves.length, state };
    this.moves.push([seat, LEFT]);
    return this.#keep(stateAfterLeaving(this.trial.game.rules, position, seat));
  }

  #keep(state: unknown): unknown {
    this.states.push(frozen(state));
    return state;
  }
}
