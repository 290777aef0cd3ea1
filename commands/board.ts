import type { Command, CommandRequest } from '../src/discord/interactions/command.js';
import { about } from '../src/discord/interactions/options.js';
import { sayNo } from '../src/discord/interactions/steps.js';
import { boardMessage } from '../src/discord/messages/board.js';
import { newsMessage } from '../src/discord/messages/news.js';
import { everyone } from '../src/discord/surroundings.js';
import { findSnapshot } from '../src/manager/match/find.js';

async function run(request: CommandRequest): Promise<void> {
  const { manager, place, reply } = request;
  const audience = await everyone(request);
  const { challenge } = await manager.table(place);
  if (challenge) {
    const invitation = await newsMessage(manager, { about: 'challenge', event: 'posted', challenge }, audience);
    await reply.publicly({ ...invitation, pings: [] });
    return;
  }
  const found = await findSnapshot(manager, place);
  if (found.ok) await reply.publicly(await boardMessage(manager.game(found.value.game), found.value, audience));
  else await sayNo(request, found.refusal);
}

export default { name: 'board', description: about('board'), run } satisfies Command;
