import { readFileSync } from 'node:fs';
import { blox } from '../../src/games/blox/index.js';
import { typedForm } from '../../src/games/blox/typed.js';
import { components } from '../support/server.js';

export const START = readFileSync(new URL('../blox/samples/start.txt', import.meta.url), 'utf8');

export function position(text = START) {
  return { name: 'position.txt', data: Buffer.from(text) };
}

/** The buttons of a hand that play a move. */
export function moveButtons(hand) {
  return components(hand).filter(({ custom_id }) => /^tap:.*:m[^:]+$/.test(custom_id));
}

/** The slash command for a sensible move: the best that scores, or else any. */
export function nextCommand(server, match, random) {
  const [seat] = blox.rules.waitingOn(match.state);
  const legal = blox.rules.legalMoves(blox.rules.view(match.state, seat));
  const move = legal.find(({ action }) => action === 'demolish' || action === 'build') ?? random.pick(legal);
  const { column, ...options } = typedForm(move);
  const member = [server.ann, server.bob][seat];
  return {
    member,
    seat,
    name: `blox ${move.action}`,
    options: column ? { ...options, column: Number(column) } : options,
  };
}
