import type { Command } from '../src/discord/interactions/command.js';
import type { Request } from '../src/discord/interactions/request.js';
import { canSee } from '../src/discord/interactions/visibility.js';
import { parseCount } from '../src/discord/messages/custom-id.js';
import { lobbyEntry, lobbyList, tournamentEntry } from '../src/discord/messages/lobby-list.js';
import { shippedText } from '../src/i18n/text.js';
import { findOpenLobbies } from '../src/manager/lobby/find.js';
import { freeSeats, includes, type Lobby, membersOf } from '../src/manager/lobby/record.js';
import { unfinishedTournaments } from '../src/manager/tournament/find.js';

const text = shippedText('lobby');

async function show(request: Request, page: number): Promise<void> {
  const { manager, place, player, reply, language } = request;
  const { games, store } = manager;
  const hasSeat = (lobby: Lobby): boolean =>
    !lobby.table || freeSeats(lobby.table) > 0 || includes(membersOf(lobby), player.id);
  const lobbies = (await findOpenLobbies(manager, place.guildId)).filter(
    (each) => hasSeat(each) && canSee(request, each),
  );
  const tournaments = (await unfinishedTournaments(store, place.guildId)).filter((each) => canSee(request, each));
  const atStage = (stage: 'open' | 'running') =>
    tournaments.filter((each) => each.stage === stage).map((each) => tournamentEntry(games, each, player.id, language));
  const entries = [
    ...atStage('open'),
    ...lobbies.map((each) => lobbyEntry(games, each, lobbies, player.id, language)),
    ...atStage('running'),
  ];
  await reply.replace('private', lobbyList(entries, page, language));
}

export default {
  name: 'lobby',
  description: text.all('about-lobby'),
  run: (request) => show(request, 0),
  components: { lobby: (request, [page]) => show(request, parseCount(page)) },
} satisfies Command;
