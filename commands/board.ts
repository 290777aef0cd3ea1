import { LRUCache } from 'lru-cache';
import { everyone } from '../src/discord/interactions/channel.js';
import type { Command } from '../src/discord/interactions/command.js';
import { showHand } from '../src/discord/interactions/components.js';
import { takePublicPost } from '../src/discord/interactions/limits.js';
import type { Request } from '../src/discord/interactions/request.js';
import { sayNo } from '../src/discord/interactions/steps.js';
import { showingEither } from '../src/discord/interactions/which.js';
import { boardMessage } from '../src/discord/messages/board.js';
import { lobbyMessage } from '../src/discord/messages/lobby.js';
import { lines, type Message } from '../src/discord/messages/message.js';
import { say } from '../src/i18n/text.js';
import { findLobbies } from '../src/manager/lobby/find.js';
import { noteCopy } from '../src/manager/lobby/lobbies.js';
import type { Lobby } from '../src/manager/lobby/record.js';
import { findMatch, findView } from '../src/manager/match/find.js';
import { noteBoardCopy } from '../src/manager/outbox/boards.js';
import { MINUTE } from '../src/manager/time.js';

/** What this command last posted, by channel. */
const lastPosted = new LRUCache<string, { readonly shown: string; readonly at: number }>({ max: 1000 });

/** A running match comes before the challenges that wait beside it, and so does one that was played after they were made. */
async function openChallenge({ manager, place }: Request): Promise<Lobby | undefined> {
  const { match, channel } = await manager.read(place);
  if (match) return undefined;
  const last = await findMatch(manager, place.guildId, channel.lastMatchId);
  const since = last?.startedAt ?? 0;
  return (await findLobbies(manager, place)).find(({ starting, madeAt = since }) => !starting && madeAt >= since);
}

async function showBoard(request: Request): Promise<void> {
  const { manager, place } = request;
  const lobby = await openChallenge(request);
  if (lobby) {
    const audience = await everyone(request, lobby.language);
    const invitation = await lobbyMessage(manager.games.get(lobby.game), { kind: 'posted', lobby }, audience);
    const messageId = await post(request, { ...invitation, pings: [] });
    if (messageId) await manager.act(place, noteCopy(lobby.id, messageId));
    return;
  }
  const found = await findView(manager, place);
  if (!found.ok) return sayNo(request, found.refusal);
  const audience = await everyone(request, found.value.language);
  const copyId = await post(request, await boardMessage(manager.games.of(found.value), found.value, audience));
  const noted = copyId === undefined ? undefined : await manager.act(place, noteBoardCopy(copyId));
  if (noted?.ok) request.announcer.tidier.add(noted.value, noted.value.value);
}

/** Gives the message's id, if it is public. */
async function post(request: Request, message: Message): Promise<string | undefined> {
  const { manager, place, reply, language } = request;
  const { content, rows, files = [] } = message;
  const shown = JSON.stringify([content, rows, files.map(({ description }) => description)]);
  const last = lastPosted.get(place.channelId);
  if (last?.shown === shown && manager.now() - last.at < MINUTE) {
    await reply.privately({ ...message, content: lines(content, `-# ${say(language, 'game-same-board')}`) });
    return undefined;
  }
  // Noted first, so that of several at once only one is public.
  lastPosted.set(place.channelId, { shown, at: manager.now() });
  if (await takePublicPost(request)) return reply.publicly(message);
  lastPosted.set(place.channelId, last);
  return undefined;
}

const board = showingEither({
  name: 'board',
  async gameHere(request) {
    const found = await findView(request.manager, request.place);
    return (await openChallenge(request))?.game ?? (found.ok ? found.value.game : undefined);
  },
  show: showBoard,
  showPrivate: showHand,
});

export default { name: 'board', description: say.all('about-board'), ...board } satisfies Command;
