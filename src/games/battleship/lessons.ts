import type { Lesson } from '../../sdk/index.js';
import { SQUARES, shipBetween } from './rules/fleet.js';
import { fire, rules } from './rules/index.js';
import { parseSquare } from './rules/notation.js';
import { Action, type BattleshipTypes, type Fleet, type State } from './rules/types.js';
import { text } from './text.js';

const squaresOf = (names: string): number[] => names.split(/[ -]/).flatMap((name) => parseSquare(name) ?? []);

function fleetOf(...ships: string[]): Fleet {
  return {
    ships: ships.map(squaresOf).map(([from = 0, to = 0]) => shipBetween(from, to) ?? []),
    ready: true,
    restarts: 0,
  };
}

const OWN = fleetOf('B2-B6', 'D9-G9', 'E2-G2', 'I4-I6', 'E5-E6');
const OTHER = fleetOf('I2-I6', 'B2-E2', 'E7-E9', 'A5-A7', 'H9-I9');
/** Shares no factor with the number of squares, so the opponent's shots scatter and never repeat. */
const STRIDE = 37;

/** The learner has fired at these squares, and the opponent has answered each shot. */
function battle(names: string): State {
  const start: State = { nameSunk: false, harbours: [OWN, OTHER], shots: [[], []] };
  const shots = squaresOf(names).flatMap((at, round) => [at, ((round + 1) * STRIDE) % SQUARES.length]);
  return shots.reduce((state, at, turn) => {
    const after = fire(state, turn % 2, at);
    if (!after.ok) throw new Error(`A lesson’s shot is refused: ${after.refusal.why}`);
    return after.value;
  }, start);
}

function lesson(id: string, state: State, answers: readonly string[]): Lesson<BattleshipTypes> {
  return {
    state,
    answers,
    task: text.all(`lesson-${id}-task`),
    done: text.all(`lesson-${id}-done`),
    retry: text.all(`lesson-${id}-retry`),
  };
}

const SEARCH = 'C4 G5';
const TWO_HITS = `${SEARCH} E7 E6 E8`;
const LAST_SHIP = `${TWO_HITS} E9 I4 I5 I6 I7 I3 I2 C2 B2 A2 D2 E2 A6 A5 A7 C9 H9 G9 H8 H10`;

export const lessons: readonly Lesson<BattleshipTypes>[] = [
  lesson('place', rules.setup({ nameSunk: false }), [Action.RANDOM]),
  lesson('fire', battle(SEARCH), ['E7']),
  lesson('beside', battle(`${SEARCH} E7`), ['D7', 'E6', 'E8', 'F7']),
  lesson('line', battle(TWO_HITS), ['E9']),
  lesson('win', battle(LAST_SHIP), ['I9']),
];
