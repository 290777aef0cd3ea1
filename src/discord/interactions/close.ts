import { PermissionFlagsBits as Permission } from 'discord.js';
import { say } from '../../i18n/text.js';
import { findLobbies } from '../../manager/lobby/find.js';
import { playersOf } from '../../manager/lobby/lobbies.js';
import type { Lobby } from '../../manager/lobby/record.js';
import { close, closeLobby } from '../../manager/match/endings.js';
import type { Match } from '../../manager/match/record.js';
import { findPrivate } from '../../manager/members/private.js';
import { matchTitle } from '../messages/board.js';
import { makeCustomId } from '../messages/custom-id.js';
import { BUTTONS_IN_A_ROW, button, lines, row } from '../messages/message.js';
import { messageNames } from '../messages/names.js';
import type { Components } from './command.js';
import type { Request } from './request.js';
import { inMatch, takeStep } from './steps.js';

const MODERATORS = [Permission.ManageMessages, Permission.ManageChannels, Permission.ManageGuild];

/** More might not fit in one message. The later ones are listed once these are gone. */
const LOBBIES_LISTED = 2 * BUTTONS_IN_A_ROW;

function isModerator({ interaction }: Request): boolean {
  return interaction.memberPermissions.any(MODERATORS);
}

/** A moderator may mean a challenge or a private match of their own, and is asked rather than ending other people's match. */
export async function closeOrAsk(request: Request): Promise<void> {
  const { manager, place, player } = request;
  if (!isModerator(request)) return takeStep(request, close(player.id, false));
  const { match } = await manager.read(place);
  const lobbies = await findLobbies(manager, place);
  const inDoubt = match
    ? lobbies.length > 0 || (await findPrivate(manager, place.guildId, player.id))
    : lobbies.length > 1;
  if (inDoubt) return ask(request, match, lobbies.slice(0, LOBBIES_LISTED));
  const [lobby] = lobbies;
  return takeStep(request, lobby ? closeLobby(lobby.id, true) : close(player.id, true));
}

function ask({ manager, reply, language }: Request, match: Match | undefined, lobbies: Lobby[]): Promise<void> {
  const title =
    match && (manager.games.has(match.game) ? matchTitle(manager.games.of(match), match, language) : match.game);
  const challenges = lobbies.map((lobby, index) =>
    say(language, 'ask-challenge', {
      number: index + 1,
      game: manager.games.title(lobby.game, language),
      who: messageNames(playersOf(lobby)),
    }),
  );
  const buttons = lobbies.map(({ id }, index) =>
    button(
      makeCustomId('close-lobby', id),
      say(language, 'ask-close-challenge-button', { number: index + 1 }),
      'danger',
    ),
  );
  const ofMatch = match ? [button(makeCustomId('close', match.id), say(language, 'ask-close-button'), 'danger')] : [];
  const rows = [
    row(...buttons.slice(0, BUTTONS_IN_A_ROW)),
    row(...buttons.slice(BUTTONS_IN_A_ROW)),
    row(...ofMatch, button('cancel', say(language, 'ask-cancel'))),
  ];
  return reply.privately({
    content:
      title && lobbies.length === 0
        ? say(language, 'ask-close', { match: title })
        : lines(
            say(language, 'ask-which'),
            ...challenges,
            title && say(language, 'ask-channel-game', { match: title }),
          ),
    rows: rows.filter(({ components }) => components.length > 0),
  });
}

export const CLOSE_COMPONENTS: Components = {
  close: (request, [matchId = '']) =>
    takeStep(request, inMatch(matchId, close(request.player.id, isModerator(request))), {
      privately: async () => ({ content: say(request.language, 'ask-closed') }),
    }),
  'close-lobby': (request, [id = '']) =>
    takeStep(request, closeLobby(id, isModerator(request)), {
      privately: async () => ({ content: say(request.language, 'ask-challenge-closed') }),
    }),
};
