import type { Language } from '../../i18n/catalogue.js';
import { questionText } from '../../i18n/questions.js';
import { dropLobbyOf } from '../../manager/lobby/challenges.js';
import { findOwnLobby } from '../../manager/lobby/find.js';
import { resign } from '../../manager/match/endings.js';
import { findDaily, findView } from '../../manager/match/find.js';
import { type Stakes, stakesOfResigning } from '../../manager/match/resignation.js';
import { makeCustomId } from '../messages/custom-id.js';
import { ratingsLine } from '../messages/ending.js';
import { button, lines, type Message, row } from '../messages/message.js';
import { matchName } from '../messages/questions.js';
import type { Components } from './command.js';
import { handFor } from './moves.js';
import type { Request } from './request.js';
import { inDaily, inMatch, sayNo, takeStep } from './steps.js';

/** Asks first about every match that the member may mean: the channel's, and their daily attempt. A challenge alone is dropped at once. */
export async function askToResign(request: Request): Promise<void> {
  const { manager, place, player, reply, language } = request;
  const daily = await findDaily(manager, place.guildId, player.id);
  const places = daily ? [place, daily.place] : [place];
  const results = await Promise.all(places.map((each) => stakesOfResigning(manager, each, player.id)));
  const fitting = results.flatMap((result) => (result.ok ? [result.value] : []));
  const lobby = await findOwnLobby(manager, place, player.id);
  if (fitting.length === 0 && lobby) return takeStep(request, dropLobbyOf(lobby.id, player.id));
  const [here] = results;
  if (fitting.length === 0 && here?.ok === false) return sayNo(request, here.refusal);

  const text = questionText[language];
  const questions = fitting.map((stakes) =>
    lines(text.resign(matchName(manager.games, stakes.match, language)), cost(stakes, language)),
  );
  const buttons = fitting.map(({ match: { id, game, day } }) =>
    day === undefined
      ? button(makeCustomId('resign', id), text.resignButton, 'danger')
      : button(makeCustomId('resign', id, game), text.resignDailyButton, 'danger'),
  );
  if (lobby) {
    const action = lobby.challenger.id === player.id ? 'withdraw' : 'decline';
    buttons.push(
      button(makeCustomId(action, lobby.id), text[action](manager.games.get(lobby.game).words.title(language))),
    );
  }
  await reply.privately({
    content: lines(buttons.length > 1 && text.which, ...questions),
    rows: [row(...buttons, button('cancel', text.keepPlaying))],
  });
}

function cost({ match, othersPlayOn }: Stakes, language: Language): string {
  const text = questionText[language];
  if (match.day !== undefined) return text.onlyAttempt;
  const rated = match.ending?.ratings?.[match.seat] ? text.rated : text.unrated;
  return othersPlayOn ? `${rated} ${text.othersPlayOn}` : lines(rated, ratingsLine(match, language));
}

export const RESIGN_COMPONENTS: Components = {
  resign(inChannel, [matchId = '', dailyGame]) {
    const request = dailyGame === undefined ? inChannel : inDaily(inChannel, dailyGame);
    const { manager, place, player, language } = request;
    const privately = async (): Promise<Message> => {
      const ended = dailyGame === undefined ? undefined : await findView(manager, place, player.id);
      return ended?.ok ? handFor(request, { ...ended.value, seat: 0 }) : { content: questionText[language].resigned };
    };
    return takeStep(request, inMatch(matchId, resign(player.id)), { privately });
  },
  async cancel({ reply, language }) {
    await reply.replace('private', { content: questionText[language].unchanged });
  },
};
