import { PermissionFlagsBits as Permission } from 'discord.js';
import type { Command, CommandRequest, ComponentRequest } from '../src/discord/interactions/command.js';
import { takeStepToHand } from '../src/discord/interactions/moves.js';
import { about } from '../src/discord/interactions/options.js';
import { postReplay } from '../src/discord/interactions/replay.js';
import type { Request } from '../src/discord/interactions/request.js';
import { askToResign, RESIGN_COMPONENTS } from '../src/discord/interactions/resign.js';
import { inMatch, sayNo, takeStep } from '../src/discord/interactions/steps.js';
import { inOwnMatch, showingEither } from '../src/discord/interactions/which.js';
import { matchTitle } from '../src/discord/messages/board.js';
import { makeCustomId } from '../src/discord/messages/custom-id.js';
import { exportFile } from '../src/discord/messages/hand.js';
import { button, row } from '../src/discord/messages/message.js';
import { hostText } from '../src/i18n/host.js';
import { questionText } from '../src/i18n/questions.js';
import { claim, close } from '../src/manager/match/endings.js';
import { findDaily, findView } from '../src/manager/match/find.js';
import { draw, resume } from '../src/manager/match/offers.js';
import type { Step } from '../src/manager/step.js';

async function exportGame(request: Request): Promise<void> {
  const { manager, place, player, reply, language } = request;
  const found = await findView(manager, place, player.id);
  if (!found.ok) return sayNo(request, found.refusal);
  const file = exportFile(manager.games.of(found.value), found.value, language);
  await reply.privately({ content: hostText[language].exported, files: [file] });
}

const exporting = showingEither({
  name: 'export',
  async gameHere({ manager, place }) {
    const found = await findView(manager, place);
    return found.ok ? found.value.game : undefined;
  },
  show: exportGame,
});

function inOwn(step: (userId: string) => Step<undefined>): (request: CommandRequest) => Promise<void> {
  return async (request) => takeStep(await inOwnMatch(request), step(request.player.id));
}

const MODERATORS = [Permission.ManageMessages, Permission.ManageChannels, Permission.ManageGuild];

function isModerator({ interaction }: Request): boolean {
  return interaction.memberPermissions.any(MODERATORS);
}

/** A moderator in the middle of their daily may mean that, and would end other people's match. */
async function closeGame(request: CommandRequest): Promise<void> {
  const { manager, place, player, reply, language } = request;
  const moderator = isModerator(request);
  const { match } = await manager.read(place);
  if (!match || !moderator || !(await findDaily(manager, place.guildId, player.id)))
    return takeStep(request, close(player.id, moderator));
  const text = questionText[language];
  await reply.privately({
    content: text.close(matchTitle(manager.games.of(match), match, language)),
    rows: [row(button(makeCustomId('close', match.id), text.closeButton, 'danger'), button('cancel', text.cancel))],
  });
}

function confirmClose(request: ComponentRequest, [matchId = '']: readonly string[]): Promise<void> {
  return takeStep(request, inMatch(matchId, close(request.player.id, isModerator(request))), {
    privately: async () => ({ content: questionText[request.language].closed }),
  });
}

export default {
  name: 'game',
  description: about('game'),
  subcommands: {
    resign: { description: about('resign'), run: askToResign },
    draw: { description: about('draw'), run: inOwn(draw) },
    resume: {
      description: about('resume'),
      run: async (request) => takeStepToHand(await inOwnMatch(request), resume(request.player.id)),
    },
    claim: { description: about('claim'), run: inOwn(claim) },
    close: { description: about('close'), run: closeGame },
    export: { description: about('export'), run: exporting.run },
    replay: { description: about('replay'), run: postReplay },
  },
  components: { ...RESIGN_COMPONENTS, ...exporting.components, close: confirmClose },
} satisfies Command;
