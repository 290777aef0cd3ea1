import { ALL_CARDS, actionOf } from '../../src/games/points/rules/cards.js';
import { rules } from '../../src/games/points/rules/index.js';
import { Action } from '../../src/games/points/rules/types.js';
import { unwrap } from '../../src/result.js';
import { Random } from '../../src/sdk/random.js';

const split = (text) => text.split(' ').filter(Boolean);

/** `A1` plays that card, and `-A1` discards it. */
export function move(text) {
  return text.startsWith('-')
    ? { action: Action.DISCARD, card: text.slice(1) }
    : { action: actionOf(text), card: text };
}

/** The state after `history`, where the player to move holds `hand` and the other cards are in their usual order. */
export function position(history, hand, deckSize?) {
  const played = split(history).map((text, index) => ({ seat: index % 2, ...move(text) }));
  const rest = [...ALL_CARDS];
  for (const card of [...split(hand), ...played.map((each) => each.card)]) {
    if (!rest.includes(card)) throw new Error(`One ${card} too many`);
    rest.splice(rest.indexOf(card), 1);
  }
  const hands = [split(hand), rest.splice(0, 6)];
  return { deck: rest.slice(0, deckSize), hands: played.length % 2 ? hands.reverse() : hands, played, over: false };
}

export const attempt = (state, text) => rules.play(state, state.played.length % 2, move(text), new Random(''));
export const after = (state, text) => unwrap(attempt(state, text));

/** Every state of a game, where `choose` is given the mover's view. */
export function playOut(seed, choose) {
  const random = new Random(seed);
  const states = [rules.setup({}, random)];
  for (let state = states[0]; !state.over; states.push(state)) {
    const [seat] = rules.waitingOn(state);
    state = unwrap(rules.play(state, seat, choose(rules.view(state, seat), random), random));
  }
  return states;
}
