import { CLOSE_COMPONENTS, closeOrAsk } from '../src/discord/interactions/close.js';
import type { Command, CommandRequest } from '../src/discord/interactions/command.js';
import { giveHint } from '../src/discord/interactions/hint.js';
import { takeStepToHand } from '../src/discord/interactions/moves.js';
import { postReplay } from '../src/discord/interactions/replay.js';
import type { Request } from '../src/discord/interactions/request.js';
import { askToResign } from '../src/discord/interactions/resign.js';
import { REVIEW_COMMAND } from '../src/discord/interactions/review.js';
import { sayNo, takeStep } from '../src/discord/interactions/steps.js';
import { gamePlayedHere, inOwnMatch, showingEither } from '../src/discord/interactions/which.js';
import { exportFile } from '../src/discord/messages/hand.js';
import { say } from '../src/i18n/text.js';
import { claim } from '../src/manager/match/endings.js';
import { findView } from '../src/manager/match/find.js';
import { draw, resume } from '../src/manager/match/offers.js';
import { takeBack } from '../src/manager/match/takeback.js';
import type { Step } from '../src/manager/step.js';

async function exportGame(request: Request): Promise<void> {
  const { manager, place, player, reply, language } = request;
  const found = await findView(manager, place, player.id);
  if (!found.ok) return sayNo(request, found.refusal);
  const file = exportFile(manager.games.of(found.value), found.value, language);
  await reply.privately({ content: say(language, 'game-exported'), files: [file] });
}

const exporting = showingEither({
  name: 'export',
  async gameHere({ manager, place }) {
    const found = await findView(manager, place);
    return found.ok ? found.value.game : undefined;
  },
  show: exportGame,
});

const hinting = showingEither({ name: 'which-hint', gameHere: gamePlayedHere, show: giveHint });

const takingBack = showingEither({
  name: 'which-takeback',
  changes: true,
  gameHere: gamePlayedHere,
  show: (request) => takeStepToHand(request, takeBack(request.player.id)),
});

function inOwn(step: (userId: string) => Step<undefined>): (request: CommandRequest) => Promise<void> {
  return async (request) => takeStep(await inOwnMatch(request), step(request.player.id));
}

export default {
  name: 'game',
  description: say.all('about-game'),
  subcommands: {
    resign: { description: say.all('about-resign'), run: askToResign },
    draw: { description: say.all('about-draw'), run: inOwn(draw) },
    resume: {
      description: say.all('about-resume'),
      run: async (request) => takeStepToHand(await inOwnMatch(request), resume(request.player.id)),
    },
    takeback: { description: say.all('about-takeback'), run: takingBack.run },
    hint: { description: say.all('about-hint'), run: hinting.run },
    claim: { description: say.all('about-claim'), run: inOwn(claim) },
    close: { description: say.all('about-close'), run: closeOrAsk },
    export: { description: say.all('about-export'), run: exporting.run },
    replay: { description: say.all('about-replay'), run: postReplay },
    review: REVIEW_COMMAND,
  },
  components: { ...hinting.components, ...takingBack.components, ...exporting.components, ...CLOSE_COMPONENTS },
} satisfies Command;
