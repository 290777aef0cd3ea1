import { say } from '../../i18n/text.js';
import { findMatch } from '../../manager/match/find.js';
import { isPrivate } from '../../manager/match/record.js';
import { seatOf } from '../../manager/match/seats.js';
import { isAtHand, privateMatches } from '../../manager/members/private.js';
import { findSeat } from '../../manager/step.js';
import { makeCustomId } from '../messages/custom-id.js';
import { button, row } from '../messages/message.js';
import type { Components } from './command.js';
import type { Asker, Request } from './request.js';
import { sayNo } from './steps.js';

/** One of the two things that a member may mean: its game, and the id of the button that chooses it. */
export interface Meaning {
  readonly game: string;
  readonly customId: string;
  readonly practice?: boolean | undefined;
}

export function askWhich({ manager, reply, language }: Request, here: Meaning, own: Meaning): Promise<void> {
  const title = ({ game }: Meaning): string => manager.games.title(game, language);
  const ownLabel = say(language, own.practice ? 'ask-practice-button' : 'ask-daily-button', { game: title(own) });
  const buttons = [
    button(here.customId, say(language, 'ask-here-button', { game: title(here) }), 'main'),
    button(own.customId, ownLabel, 'main'),
  ];
  return reply.privately({ content: say(language, 'ask-which'), rows: [row(...buttons)] });
}

/** The same request, about a private match of the asker's instead of the channel. */
export async function inPrivate<Made extends Asker>(request: Made, matchId: string): Promise<Made | undefined> {
  const match = await findMatch(request.manager, request.place.guildId, matchId);
  const isTheirs = match && isPrivate(match) && seatOf(match, request.player.id) !== undefined;
  return isTheirs ? { ...request, place: match.place } : undefined;
}

/** For what needs a seat: the channel's match if the member has one there, or else their latest private one. */
export async function inOwnMatch<Made extends Asker>(request: Made): Promise<Made> {
  const { manager, place, player } = request;
  if (findSeat(await manager.read(place), player.id).ok) return request;
  const [own] = await privateMatches(manager, place.guildId, player.id);
  return own ? { ...request, place: own.place } : request;
}

/** The game that the asker is playing in this channel. */
export async function gamePlayedHere({ manager, place, player }: Request): Promise<string | undefined> {
  const seated = findSeat(await manager.read(place), player.id);
  return seated.ok ? seated.value.match.game : undefined;
}

export interface Showing {
  /** Of its question's buttons. */
  readonly name: string;
  /** The game that it would be about in this channel, if any. */
  gameHere(request: Request): Promise<string | undefined>;
  show(request: Request): Promise<void>;
  /** Its request has the private place. The default is `show`, which must then post nothing. */
  showPrivate?(request: Request): Promise<void>;
  /** It changes the match, so a practice match that was left long ago is not taken to be meant. */
  readonly changes?: boolean;
}

/** A command about the channel's match or the member's private one, which asks if both fit. */
export function showingEither({ name, gameHere, show, showPrivate = show, changes }: Showing): {
  run(request: Request): Promise<void>;
  components: Components;
} {
  return {
    async run(request) {
      const { manager, place, player } = request;
      const [own] = await privateMatches(manager, place.guildId, player.id);
      const isIdle = own && !isAtHand(own, manager.now());
      if (!own || (isIdle && changes)) return show(request);
      const game = await gameHere(request);
      if (game === undefined) return showPrivate({ ...request, place: own.place });
      if (isIdle) return show(request);
      return askWhich(request, { game, customId: name }, { ...own, customId: makeCustomId(name, own.id) });
    },
    components: {
      async [name](request, [matchId]) {
        if (matchId === undefined) return show(request);
        const inOwn = await inPrivate(request, matchId);
        return inOwn ? showPrivate(inOwn) : sayNo(request, { why: 'match-gone' });
      },
    },
  };
}
