import { everyone } from '../src/discord/interactions/channel.js';
import type { Command, CommandRequest } from '../src/discord/interactions/command.js';
import { about } from '../src/discord/interactions/options.js';
import { sayNo } from '../src/discord/interactions/steps.js';
import { boardMessage } from '../src/discord/messages/board.js';
import { lobbyMessage } from '../src/discord/messages/lobby.js';
import { findView } from '../src/manager/match/find.js';

async function run(request: CommandRequest): Promise<void> {
  const { manager, place, reply } = request;
  const audience = await everyone(request);
  const { lobby } = await manager.read(place);
  if (lobby) {
    const invitation = await lobbyMessage(manager.games.get(lobby.game), { kind: 'posted', lobby }, audience);
    await reply.publicly({ ...invitation, pings: [] });
    return;
  }
  const found = await findView(manager, place);
  if (found.ok) await reply.publicly(await boardMessage(manager.games.of(found.value), found.value, audience));
  else await sayNo(request, found.refusal);
}

export default { name: 'board', description: about('board'), run } satisfies Command;
