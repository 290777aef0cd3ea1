import { PermissionFlagsBits as Permission } from 'discord.js';
import type { Command, CommandRequest } from '../src/discord/interactions/command.js';
import { resumeGame } from '../src/discord/interactions/components.js';
import { about } from '../src/discord/interactions/options.js';
import { postReplay } from '../src/discord/interactions/replay.js';
import { askToResign, RESIGN_COMPONENTS } from '../src/discord/interactions/resign.js';
import { sayNo, takeStep } from '../src/discord/interactions/steps.js';
import { exportFile } from '../src/discord/messages/hand.js';
import { hostText } from '../src/i18n/host.js';
import { claim, close } from '../src/manager/match/endings.js';
import { findView } from '../src/manager/match/find.js';
import { draw } from '../src/manager/match/offers.js';

async function exportGame(request: CommandRequest): Promise<void> {
  const { manager, place, player, reply, language } = request;
  const found = await findView(manager, place, player.id);
  if (!found.ok) return sayNo(request, found.refusal);
  const file = exportFile(manager.games.of(found.value), found.value, language);
  await reply.privately({ content: hostText[language].exported, files: [file] });
}

const MODERATORS = [Permission.ManageMessages, Permission.ManageChannels, Permission.ManageGuild];

function closeGame(request: CommandRequest): Promise<void> {
  return takeStep(request, close(request.player.id, request.interaction.memberPermissions.any(MODERATORS)));
}

export default {
  name: 'game',
  description: about('game'),
  subcommands: {
    resign: { description: about('resign'), run: askToResign },
    draw: { description: about('draw'), run: (request) => takeStep(request, draw(request.player.id)) },
    resume: { description: about('resume'), run: resumeGame },
    claim: { description: about('claim'), run: (request) => takeStep(request, claim(request.player.id)) },
    close: { description: about('close'), run: closeGame },
    export: { description: about('export'), run: exportGame },
    replay: { description: about('replay'), run: postReplay },
  },
  components: RESIGN_COMPONENTS,
} satisfies Command;
