import type { MessageComponentInteraction } from 'discord.js';
import { acceptChallenge, dropChallenge } from '../manager/challenges.js';
import { draw } from '../manager/endings.js';
import { findHand } from '../manager/lookups.js';
import { resume } from '../manager/pauses.js';
import { parseCount } from './custom-id.js';
import { parseTapped } from './messages/controls.js';
import type { Request } from './request.js';
import { handFor, playMove, sayNo, takeStep } from './steps.js';

export type ComponentRequest = Request<MessageComponentInteraction<'cached' | 'raw'>>;
export type ComponentHandler = (request: ComponentRequest, parts: readonly string[]) => Promise<void>;

export async function showHand(request: Request, page?: string): Promise<void> {
  const hand = await findHand(request.manager, request.place, request.player.id);
  if (hand.ok) await request.reply.replace('private', await handFor(request, hand.value, page));
  else await sayNo(request, hand.refusal);
}

export function resumeGame(request: Request): Promise<void> {
  return takeStep(request, resume(request.player.id), { privately: (hand) => handFor(request, hand) });
}

/** The handlers of the components that the host itself makes, by the first part of their id. */
export const COMPONENTS: Readonly<Record<string, ComponentHandler>> = {
  play: (request) => showHand(request),
  resume: resumeGame,
  accept: (request, [id = '']) =>
    takeStep(request, acceptChallenge(id, request.player), { privately: (hand) => handFor(request, hand) }),
  decline: (request, [id = '']) => takeStep(request, dropChallenge(id, request.player.id, 'declined')),
  withdraw: (request, [id = '']) => takeStep(request, dropChallenge(id, request.player.id, 'withdrawn')),
  draw: (request, [matchId = '', turn]) =>
    takeStep(request, draw(request.player.id, { matchId, turn: parseCount(turn) })),
  tap: (request, parts) => {
    const { interaction } = request;
    const { mark, tap } = parseTapped(parts, interaction.isStringSelectMenu() ? interaction.values[0] : undefined);
    return 'page' in tap ? showHand(request, tap.page) : playMove(request, { mark, move: tap.move });
  },
};
