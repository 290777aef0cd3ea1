import { claim } from '../../manager/match/endings.js';
import { findSeatView } from '../../manager/match/find.js';
import { agreeToPause, draw, type OfferMark, resume } from '../../manager/match/offers.js';
import { dailyPlace } from '../../manager/results/daily.js';
import { parseTapped } from '../messages/controls.js';
import { parseCount } from '../messages/custom-id.js';
import type { ComponentRequest, Components } from './command.js';
import { handFor, playMove, takeStepToHand } from './moves.js';
import { LOBBY_COMPONENTS } from './propose.js';
import type { Request } from './request.js';
import { sayNo, takeStep } from './steps.js';

export async function showHand(request: Request, page?: string): Promise<void> {
  const hand = await findSeatView(request.manager, request.place, request.player.id);
  if (hand.ok) await request.reply.replace('private', await handFor(request, hand.value, page));
  else await sayNo(request, hand.refusal);
}

export function resumeGame(request: Request): Promise<void> {
  return takeStepToHand(request, resume(request.player.id));
}

function tap(request: ComponentRequest, parts: readonly string[]): Promise<void> {
  const { interaction } = request;
  const { mark, tap } = parseTapped(parts, interaction.isStringSelectMenu() ? interaction.values[0] : undefined);
  return 'page' in tap ? showHand(request, tap.page) : playMove(request, { mark, move: tap.move });
}

function offerMark([matchId = '', revision]: readonly string[]): OfferMark {
  return { matchId, revision: parseCount(revision) };
}

/** The components that come with any game. */
export const COMPONENTS: Components = {
  play: (request) => showHand(request),
  resume: resumeGame,
  ...LOBBY_COMPONENTS,
  'draw-offered': (request, parts) => takeStep(request, draw(request.player.id, offerMark(parts))),
  'pause-offered': (request, parts) => takeStep(request, agreeToPause(request.player.id, offerMark(parts))),
  claim: (request) => takeStep(request, claim(request.player.id)),
  tap,
  daily: (request, [game = '', ...parts]) =>
    tap({ ...request, place: dailyPlace(request.place.guildId, game, request.player.id) }, parts),
};
