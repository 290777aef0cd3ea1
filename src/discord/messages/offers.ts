import type { Language } from '../../i18n/text.js';
import { say } from '../../i18n/text.js';
import { openOffers } from '../../manager/match/offers.js';
import type { Offer } from '../../manager/match/record.js';
import type { MatchView } from '../../manager/match/view.js';
import { idsOf } from '../../manager/members/players.js';
import type { MatchEvent } from '../../manager/outbox/events.js';
import type { Seat } from '../../sdk/contract.js';
import { makeCustomId } from './custom-id.js';
import { button, lines, type Message, type Row, row } from './message.js';
import { mentions } from './names.js';
import { namesAt, othersThan, playersAt } from './seats.js';

/** Any other is shown once one of these is answered, and has a message of its own. */
const OFFERS_IN_A_ROW = 2;

export function offerMessage(offer: Offer, match: MatchView, language: Language): Message {
  const voters = match.votes[offer];
  const others = othersThan(match, voters);
  const agreeing = voters.length > 1 && `-# ${say(language, 'offer-agreeing', { who: namesAt(match, ...voters) })}`;
  return {
    content: lines(
      say(language, `offer-made-${offer}`, { from: namesAt(match, voters[0]), to: mentions(others) }),
      agreeing,
    ),
    rows: [row(...answers(offer, match, language))],
    pings: idsOf(others),
  };
}

export function hintsAllowedMessage({ match, by }: MatchEvent, language: Language): Message {
  const asker = playersAt(match, [by]);
  return {
    content: say(language, 'offer-hints-allowed', { who: mentions(asker) }),
    rows: [row(button(makeCustomId('hint', match.id), say(language, 'button-hint'), 'main', '💡'))],
    pings: idsOf(asker),
  };
}

/** A line for each offer that is open. */
export function offerLines(match: MatchView, language: Language): string {
  return lines(
    ...openOffers(match).map((offer) =>
      say(language, `offer-open-${offer}`, { who: namesAt(match, match.votes[offer][0]) }),
    ),
  );
}

/** At most one row, with both answers to each open offer. A seat is not asked about one that it has agreed to. */
export function offerRows(match: MatchView & { readonly seat?: Seat }, language: Language, prefix = ''): Row[] {
  const unanswered = openOffers(match).filter((offer) => !match.votes[offer].some((seat) => seat === match.seat));
  const buttons = unanswered.flatMap((offer) => answers(offer, match, language, prefix));
  return buttons.length > 0 ? [row(...buttons.slice(0, 2 * OFFERS_IN_A_ROW))] : [];
}

function answers(offer: Offer, { id, revision }: MatchView, language: Language, prefix = ''): Row['components'] {
  const agree = say(language, `offer-agree-${offer}`);
  const decline = say(language, `offer-decline-${offer}`);
  return [
    button(makeCustomId(`${offer}-offered`, id, revision), prefix + agree, 'good'),
    button(makeCustomId(`${offer}-declined`, id, revision), prefix + decline),
  ];
}
