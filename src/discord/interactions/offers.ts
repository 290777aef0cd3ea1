import { say } from '../../i18n/text.js';
import { canPost, isUnplayable } from '../../manager/channel/record.js';
import { findMatch } from '../../manager/match/find.js';
import type { Offer } from '../../manager/match/record.js';
import { OFFERS } from '../../manager/match/record.js';
import type { Reply } from '../../manager/match/replies.js';
import { replyToOffer } from '../../manager/match/replies.js';
import { parseCount } from '../messages/custom-id.js';
import { channelLink } from '../messages/names.js';
import type { Components } from './command.js';
import { withinPostLimit } from './limits.js';
import { takeStepToHand } from './moves.js';
import { lacksBotUser } from './no-bot-user.js';
import { inMatch, sayNo, takeStep } from './steps.js';

function answer(offer: Offer, given: Reply): Components[string] {
  return async (request, [matchId = '', revision]) => {
    const { manager, announcer, place, player, reply, language } = request;
    const step = inMatch(matchId, replyToOffer(player.id, { offer, revision: parseCount(revision) }, given));
    const match = await findMatch(manager, place.guildId, matchId);
    if (!match || match.ending || match.place.channelId === place.channelId)
      return (reply.facts.source === 'private' ? takeStepToHand : takeStep)(request, step);

    // Tapped in `/games`, in another channel: a reply would tell the wrong one.
    const { access } = (await manager.read(match.place)).channel;
    if (!canPost(access) || lacksBotUser(request)) {
      return reply.privately({
        content: isUnplayable(access)
          ? say(language, 'offer-continue-first')
          : say(language, 'offer-answer-there', { where: channelLink(match.place) }),
      });
    }
    const result = await manager.act(match.place, withinPostLimit(request, step));
    if (!result.ok) return sayNo(request, result.refusal);
    await Promise.all([
      reply.replace('private', { content: say(language, 'offer-answered', { where: channelLink(match.place) }) }),
      announcer.announce(result.value),
    ]);
  };
}

export const OFFER_COMPONENTS: Components = Object.fromEntries(
  OFFERS.flatMap((offer) => [
    [`${offer}-offered`, answer(offer, 'agree')],
    [`${offer}-declined`, answer(offer, 'decline')],
  ]),
);
