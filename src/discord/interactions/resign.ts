import type { Language } from '../../i18n/text.js';
import { say } from '../../i18n/text.js';
import type { Games } from '../../manager/games.js';
import { dropLobbyOf } from '../../manager/lobby/challenges.js';
import { findOwnLobby } from '../../manager/lobby/find.js';
import { resign } from '../../manager/match/endings.js';
import { findOwnView } from '../../manager/match/find.js';
import { isPrivate } from '../../manager/match/record.js';
import { type Stakes, stakesOfResigning } from '../../manager/match/resignation.js';
import type { SeatView } from '../../manager/match/view.js';
import { privateMatches } from '../../manager/members/private.js';
import { idIn } from '../messages/controls.js';
import { makeCustomId } from '../messages/custom-id.js';
import { ratingsLine } from '../messages/ending.js';
import { button, lines, type Message, row } from '../messages/message.js';
import { matchName } from '../messages/questions.js';
import type { Components } from './command.js';
import { handFor } from './hand.js';
import type { Request } from './request.js';
import { inMatch, sayNo, takeStep } from './steps.js';

/** With the channel's match, a challenge and the way out, they fill a row. */
const PRIVATE_LISTED = 2;

/** Asks first about every match that the member may mean: the channel's, and their private ones. A challenge alone is dropped at once. */
export async function askToResign(request: Request): Promise<void> {
  const { manager, place, player, reply, language } = request;
  const own = await privateMatches(manager, place.guildId, player.id);
  const places = [place, ...own.slice(0, PRIVATE_LISTED).map((match) => match.place)];
  const results = await Promise.all(places.map((each) => stakesOfResigning(manager, each, player.id)));
  const fitting = results.flatMap((result) => (result.ok ? [result.value] : []));
  const lobby = await findOwnLobby(manager, place, player.id);
  if (fitting.length === 0 && lobby) return takeStep(request, dropLobbyOf(lobby.id, player.id));
  const [here] = results;
  if (fitting.length === 0 && here?.ok === false) return sayNo(request, here.refusal);

  const questions = fitting.map((stakes) =>
    lines(
      say(language, 'ask-resign', { match: matchName(manager.games, stakes.match, language) }),
      cost(stakes, language),
    ),
  );
  const buttons = fitting.map(({ match }) =>
    button(idIn(match, 'resign'), label(manager.games, match, language), 'danger'),
  );
  if (lobby) {
    const action = lobby.challenger.id === player.id ? 'withdraw' : 'decline';
    const game = manager.games.title(lobby.game, language);
    const id = lobby.table ? 'ask-leave-table' : `ask-${action}`;
    buttons.push(button(makeCustomId(action, lobby.id), say(language, id, { game })));
  }
  await reply.privately({
    content: lines(buttons.length > 1 && say(language, 'ask-which'), ...questions),
    rows: [row(...buttons, button('cancel', say(language, 'ask-keep-playing')))],
  });
}

function label(games: Games, { day, practice, game }: SeatView, language: Language): string {
  if (practice) return say(language, 'ask-resign-practice-button', { game: games.title(game, language) });
  return say(language, day === undefined ? 'ask-resign-button' : 'ask-resign-daily-button');
}

function cost({ match, othersPlayOn }: Stakes, language: Language): string {
  if (match.day !== undefined) return say(language, 'ask-only-attempt');
  const rated = match.ending?.ratings?.[match.seat] ? say(language, 'ask-rated') : say(language, 'ask-unrated');
  return othersPlayOn ? `${rated} ${say(language, 'ask-others-play-on')}` : lines(rated, ratingsLine(match, language));
}

export const RESIGN_COMPONENTS: Components = {
  resign(request, [matchId = '']) {
    const { manager, place, player, language } = request;
    const privately = async (): Promise<Message> => {
      const ended = await findOwnView(manager, place, player.id);
      return ended && isPrivate(ended) ? handFor(request, ended) : { content: say(language, 'ask-resigned') };
    };
    return takeStep(request, inMatch(matchId, resign(player.id)), { privately });
  },
  async cancel({ reply, language }) {
    await reply.replace('private', { content: say(language, 'ask-unchanged') });
  },
};
