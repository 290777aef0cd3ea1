import { everyone } from '../src/discord/interactions/channel.js';
import type { Command, CommandRequest } from '../src/discord/interactions/command.js';
import { about } from '../src/discord/interactions/options.js';
import { sayNo } from '../src/discord/interactions/steps.js';
import { boardMessage } from '../src/discord/messages/board.js';
import { lobbyMessage } from '../src/discord/messages/lobby.js';
import { noteCopy } from '../src/manager/lobby/lobbies.js';
import { findView } from '../src/manager/match/find.js';

async function run(request: CommandRequest): Promise<void> {
  const { manager, place, reply } = request;
  const { lobby } = await manager.read(place);
  if (lobby) {
    const invitation = await lobbyMessage(
      manager.games.get(lobby.game),
      { kind: 'posted', lobby },
      await everyone(request, lobby.language),
    );
    const messageId = await reply.publicly({ ...invitation, pings: [] });
    if (messageId) await manager.act(place, noteCopy(lobby.id, messageId));
    return;
  }
  const found = await findView(manager, place);
  if (found.ok)
    await reply.publicly(
      await boardMessage(manager.games.of(found.value), found.value, await everyone(request, found.value.language)),
    );
  else await sayNo(request, found.refusal);
}

export default { name: 'board', description: about('board'), run } satisfies Command;
