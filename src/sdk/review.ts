import {
  type Game,
  type GameTypes,
  type Outcome,
  ownView,
  type ReviewWork,
  type Rules,
  type Seat,
  type SeenMatch,
  type SeenTurn,
} from './contract.js';
import { Random } from './random.js';
import { type History, LEFT, replay, TAKEN_BACK } from './replay.js';

/** What one seat saw of a match. `outcome` is needed when the rules did not end it. */
export function seenMatch<T extends GameTypes>(
  rules: Rules<T>,
  history: History<T>,
  seat: Seat,
  outcome?: Outcome,
): SeenMatch<T> {
  const states = [...replay(rules, history)];
  const end = states.at(-1);
  const line: { mover: Seat; move: T['Move']; index: number; isPrivate: boolean }[] = [];
  let leftAt: number | undefined;
  for (const [index, [mover, text]] of history.moves.entries()) {
    if (text === TAKEN_BACK) {
      line.length = line.findLastIndex((turn) => turn.mover === mover && !turn.isPrivate);
    } else if (text === LEFT) {
      if (mover === seat) leftAt = index;
    } else {
      const move = rules.parseMove(text);
      line.push({ mover, move, index, isPrivate: rules.delivery(move, states[index + 1]) === 'private' });
    }
  }
  const viewAt = (index: number): SeenTurn<T>['view'] => ownView(rules, states[index], seat);
  return {
    seat,
    turns: line
      .filter(({ mover }) => mover === seat)
      .map(({ move, index }) => ({ view: viewAt(index), move, after: viewAt(index + 1) })),
    last: viewAt(leftAt ?? states.length - 1),
    final: rules.finalView ? rules.finalView(end, seat) : rules.view(end, seat),
    outcome: outcome ?? rules.outcome(end) ?? { ranks: [] },
    endedEarly: leftAt !== undefined || rules.outcome(end) === undefined,
  };
}

/** The findings of a game's review, as they are once stored. */
export function reviewOf<T extends GameTypes>(
  game: Game<T>,
  match: SeenMatch<T>,
  { effort = 1, progress = () => {} }: Partial<Omit<ReviewWork, 'random'>> = {},
): unknown {
  if (!game.review) throw new Error(`The game ${game.id} has no review`);
  const findings = game.review.study(match, { random: new Random('review'), effort, progress }, game);
  return JSON.parse(JSON.stringify(findings ?? null));
}
