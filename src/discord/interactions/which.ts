import { say } from '../../i18n/text.js';
import { findDaily } from '../../manager/match/find.js';
import { findSeat } from '../../manager/step.js';
import { makeCustomId } from '../messages/custom-id.js';
import { button, row } from '../messages/message.js';
import type { Components } from './command.js';
import type { Asker, Request } from './request.js';
import { inDaily } from './steps.js';

/** One of the two things that a member may mean: its game, and the id of the button that chooses it. */
export interface Meaning {
  readonly game: string;
  readonly customId: string;
}

export function askWhich({ manager, reply, language }: Request, here: Meaning, daily: Meaning): Promise<void> {
  const title = ({ game }: Meaning): string => manager.games.title(game, language);
  const buttons = [
    button(here.customId, say(language, 'ask-here-button', { game: title(here) }), 'main'),
    button(daily.customId, say(language, 'ask-daily-button', { game: title(daily) }), 'main'),
  ];
  return reply.privately({ content: say(language, 'ask-which'), rows: [row(...buttons)] });
}

/** For what needs a seat: the channel's match if the member has one there, or else their daily attempt. */
export async function inOwnMatch<Made extends Asker>(request: Made): Promise<Made> {
  const { manager, place, player } = request;
  if (findSeat(await manager.read(place), player.id).ok) return request;
  const daily = await findDaily(manager, place.guildId, player.id);
  return daily ? inDaily(request, daily.game) : request;
}

export interface Showing {
  /** Of its question's buttons. */
  readonly name: string;
  /** The game that it would show in this channel, if any. */
  gameHere(request: Request): Promise<string | undefined>;
  show(request: Request): Promise<void>;
  /** Its request has the daily's place. The default is `show`, which must then be private. */
  showDaily?(request: Request): Promise<void>;
}

/** A command that shows the channel's match or the member's daily attempt, and asks if both fit. */
export function showingEither({ name, gameHere, show, showDaily = show }: Showing): {
  run(request: Request): Promise<void>;
  components: Components;
} {
  return {
    async run(request) {
      const daily = await findDaily(request.manager, request.place.guildId, request.player.id);
      if (!daily) return show(request);
      const game = await gameHere(request);
      if (game === undefined) return showDaily(inDaily(request, daily.game));
      return askWhich(
        request,
        { game, customId: name },
        { game: daily.game, customId: makeCustomId(name, daily.game) },
      );
    },
    components: {
      [name]: (request, [dailyGame]) => (dailyGame ? showDaily(inDaily(request, dailyGame)) : show(request)),
    },
  };
}
