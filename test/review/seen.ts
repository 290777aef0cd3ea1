import { unwrap } from '../../src/result.js';
import { Random } from '../../src/sdk/random.js';
import { reviewOf, seenMatch } from '../../src/sdk/review.js';

/** What a seat saw of these moves, played from a given state instead of a seed's. */
export function seenFrom({ rules }, first, moves, seat = 0) {
  const outcome = rules.outcome(moves.reduce((state, move) => next(rules, state, move), first));
  const history = { seed: '', options: {}, moves };
  return seenMatch({ ...rules, setup: () => first }, history, seat, outcome ?? { ranks: [] });
}

const next = (rules, state, [seat, move]) => unwrap(rules.play(state, seat, rules.parseMove(move), new Random('')));

/** The findings, and the English text of each page. */
export function reviewed(game, match, effort = 1) {
  const findings = reviewOf(game, match, { effort });
  const scene = { language: 'en', names: ['Ann', 'Bob'] };
  const pages = game.review.pages(findings, game);
  return { findings, texts: pages.map((page) => page.text(scene)), forms: pages.map((page) => page.textForm(scene)) };
}
