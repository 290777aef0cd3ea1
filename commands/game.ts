import type { Command, CommandRequest } from '../src/discord/command.js';
import { resumeGame } from '../src/discord/components.js';
import { exportFile } from '../src/discord/messages/hand.js';
import { sayNo, takeStep } from '../src/discord/steps.js';
import { draw, resign } from '../src/manager/endings.js';
import { findSnapshot } from '../src/manager/lookups.js';
import { entry } from '../src/text/catalogue.js';
import { commandText } from '../src/text/commands.js';
import { hostText } from '../src/text/host.js';

async function exportGame(request: CommandRequest): Promise<void> {
  const { manager, place, player, reply, language } = request;
  const found = await findSnapshot(manager, place, player.id);
  if (!found.ok) return sayNo(request, found.refusal);
  const file = exportFile(manager.game(found.value.game), found.value, language);
  await reply.privately({ content: hostText[language].exported, files: [file] });
}

export default {
  name: 'game',
  description: entry(commandText, (text) => text.game),
  subcommands: {
    resign: {
      description: entry(commandText, (text) => text.resign),
      run: (request) => takeStep(request, resign(request.player.id)),
    },
    draw: {
      description: entry(commandText, (text) => text.draw),
      run: (request) => takeStep(request, draw(request.player.id)),
    },
    resume: { description: entry(commandText, (text) => text.resume), run: resumeGame },
    export: { description: entry(commandText, (text) => text.export), run: exportGame },
  },
} satisfies Command;
