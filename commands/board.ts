import type { Command, CommandRequest } from '../src/discord/command.js';
import { boardMessage } from '../src/discord/messages/board.js';
import { newsMessage } from '../src/discord/messages/news.js';
import { audience, sayNo } from '../src/discord/steps.js';
import { findSnapshot } from '../src/manager/lookups.js';
import { entry } from '../src/text/catalogue.js';
import { commandText } from '../src/text/commands.js';

async function run(request: CommandRequest): Promise<void> {
  const { manager, place, reply, serverLanguage } = request;
  const everyone = audience(request, serverLanguage);
  const { challenge } = await manager.table(place);
  if (challenge) {
    const invitation = await newsMessage(manager, { about: 'challenge', event: 'posted', challenge }, everyone);
    await reply.publicly({ ...invitation, pings: [] });
    return;
  }
  const found = await findSnapshot(manager, place);
  if (found.ok) await reply.publicly(await boardMessage(manager.game(found.value.game), found.value, everyone));
  else await sayNo(request, found.refusal);
}

export default { name: 'board', description: entry(commandText, (text) => text.board), run } satisfies Command;
