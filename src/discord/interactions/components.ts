import { claim } from '../../manager/match/endings.js';
import { findSeatView } from '../../manager/match/find.js';
import { resume } from '../../manager/match/offers.js';
import { whyNoMatch } from '../../manager/step.js';
import { MINUTE } from '../../manager/time.js';
import { parseTapped } from '../messages/controls.js';
import type { ComponentRequest, Components } from './command.js';
import { handFor, playMove, takeStepToHand } from './moves.js';
import { OFFER_COMPONENTS } from './offers.js';
import { LOBBY_COMPONENTS } from './propose.js';
import type { Request } from './request.js';
import { inDaily, inMatch, sayNo, takeStep } from './steps.js';

/** How far our clock may be ahead of Discord's. */
const CLOCK_SKEW = MINUTE;

/** With `matchId`, only if that is still the channel's match. */
export async function showHand(request: Request, matchId?: string, page?: string): Promise<void> {
  const hand = await findSeatView(request.manager, request.place, request.player.id);
  if (!hand.ok) return sayNo(request, hand.refusal);
  if (matchId !== undefined && matchId !== hand.value.id) return sayNo(request, { why: 'match-gone' });
  await request.reply.replace('private', await handFor(request, hand.value, page));
}

function tap(request: ComponentRequest, parts: readonly string[]): Promise<void> {
  const { interaction } = request;
  const { mark, tap } = parseTapped(parts, interaction.isStringSelectMenu() ? interaction.values[0] : undefined);
  return 'page' in tap ? showHand(request, mark.matchId, tap.page) : playMove(request, { mark, move: tap.move });
}

/** The first release's buttons name no match, but cannot be about one that began after they were posted. */
function ofMatch(act: (request: ComponentRequest, matchId: string) => Promise<void>): Components[string] {
  return async (request, [named]) => {
    const state = await request.manager.read(request.place);
    const { match } = state;
    if (!match) return sayNo(request, state.lobby ? { why: 'match-gone' } : whyNoMatch(state));
    const isNewer = match.startedAt > request.interaction.message.createdTimestamp + CLOCK_SKEW;
    const isMeant = named === undefined ? !isNewer : named === match.id;
    return isMeant ? act(request, match.id) : sayNo(request, { why: 'match-gone' });
  };
}

/** The components that come with any game. */
export const COMPONENTS: Components = {
  ...LOBBY_COMPONENTS,
  ...OFFER_COMPONENTS,
  play: ofMatch(showHand),
  resume: ofMatch((request, matchId) => takeStepToHand(request, inMatch(matchId, resume(request.player.id)))),
  claim: ofMatch((request, matchId) => takeStep(request, inMatch(matchId, claim(request.player.id)))),
  tap,
  daily: (request, [game = '', ...parts]) => tap(inDaily(request, game), parts),
};
