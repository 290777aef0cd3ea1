import { CLOSE_COMPONENTS, closeOrAsk } from '../src/discord/interactions/close.js';
import type { Command, CommandRequest } from '../src/discord/interactions/command.js';
import { takeStepToHand } from '../src/discord/interactions/moves.js';
import { about } from '../src/discord/interactions/options.js';
import { postReplay } from '../src/discord/interactions/replay.js';
import type { Request } from '../src/discord/interactions/request.js';
import { askToResign, RESIGN_COMPONENTS } from '../src/discord/interactions/resign.js';
import { sayNo, takeStep } from '../src/discord/interactions/steps.js';
import { inOwnMatch, showingEither } from '../src/discord/interactions/which.js';
import { exportFile } from '../src/discord/messages/hand.js';
import { hostText } from '../src/i18n/host.js';
import { claim } from '../src/manager/match/endings.js';
import { findView } from '../src/manager/match/find.js';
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
    close: { description: about('close'), run: closeOrAsk },
    export: { description: about('export'), run: exporting.run },
    replay: { description: about('replay'), run: postReplay },
  },
  components: { ...RESIGN_COMPONENTS, ...exporting.components, ...CLOSE_COMPONENTS },
} satisfies Command;
