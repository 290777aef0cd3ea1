import { dailyPlace, isPracticePlace } from '../../manager/channel/private-places.js';
import { claim } from '../../manager/match/endings.js';
import { findOwnView, findSeatView } from '../../manager/match/find.js';
import { resume } from '../../manager/match/offers.js';
import { takeBack } from '../../manager/match/takeback.js';
import { whyNoMatch } from '../../manager/step.js';
import { MINUTE } from '../../manager/time.js';
import { parseTapped } from '../messages/controls.js';
import { parseCount } from '../messages/custom-id.js';
import type { ComponentRequest, Components } from './command.js';
import { handFor } from './hand.js';
import { giveHint } from './hint.js';
import { playMove, previewOrPlay, takeStepToHand } from './moves.js';
import { OFFER_COMPONENTS } from './offers.js';
import { PRACTICE_COMPONENTS } from './practice.js';
import { LOBBY_COMPONENTS } from './propose.js';
import type { Request } from './request.js';
import { RESIGN_COMPONENTS } from './resign.js';
import { REVIEW_COMPONENTS } from './review.js';
import { inMatch, sayNo, takeStep } from './steps.js';
import { inPrivate } from './which.js';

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
  return 'page' in tap ? showHand(request, mark.matchId, tap.page) : previewOrPlay(request, { mark, move: tap.move });
}

function confirm(request: ComponentRequest, parts: readonly string[]): Promise<void> {
  const { mark, tap } = parseTapped(parts, undefined);
  return 'move' in tap ? playMove(request, { mark, move: tap.move }) : sayNo(request, { why: 'stale-menu' });
}

/** A control of a private match, which comes after `own` in the id. */
async function own(request: ComponentRequest, [name = '', ...parts]: readonly string[]): Promise<void> {
  const inOwn = await inPrivate(request, parts[0] ?? '');
  const handler = Object.hasOwn(COMPONENTS, name) ? COMPONENTS[name] : undefined;
  return inOwn && handler ? handler(inOwn, parts) : sayNo(request, { why: 'match-gone' });
}

/** The computer may have ended a practice match since its message was written. */
async function showOwnOrHand(request: ComponentRequest, parts: readonly string[]): Promise<void> {
  const { manager, place, player, reply } = request;
  const last = isPracticePlace(place) ? await findOwnView(manager, place, player.id) : undefined;
  if (!last?.ending || last.id !== parts[0]) return ofMatch(showHand)(request, parts);
  await reply.replace('private', await handFor(request, last));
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
  ...PRACTICE_COMPONENTS,
  ...RESIGN_COMPONENTS,
  ...REVIEW_COMPONENTS,
  play: showOwnOrHand,
  hint: ofMatch(giveHint),
  takeback: (request, [matchId = '', revision]) =>
    takeStepToHand(request, inMatch(matchId, takeBack(request.player.id, parseCount(revision)))),
  resume: ofMatch((request, matchId) => takeStepToHand(request, inMatch(matchId, resume(request.player.id)))),
  claim: ofMatch((request, matchId) => takeStep(request, inMatch(matchId, claim(request.player.id)))),
  tap,
  confirm,
  own,
  // The first release's id for a tap in the daily.
  daily: (request, [game = '', ...parts]) =>
    tap({ ...request, place: dailyPlace(request.place.guildId, game, request.player.id) }, parts),
};
