import { CLOSE_COMPONENTS, closeOrAsk } from '../src/discord/interactions/close.js';
import type { Command, CommandRequest } from '../src/discord/interactions/command.js';
import { giveHint } from '../src/discord/interactions/hint.js';
import { sendExport } from '../src/discord/interactions/history.js';
import { takeStepToHand } from '../src/discord/interactions/moves.js';
import { chosenPastMatch, namesMatch, TAKES_MATCH } from '../src/discord/interactions/past-match.js';
import { postLastReplay, postReplay } from '../src/discord/interactions/replay.js';
import type { Request } from '../src/discord/interactions/request.js';
import { askToResign } from '../src/discord/interactions/resign.js';
import { REVIEW_COMMAND } from '../src/discord/interactions/review.js';
import { sayNo, takeStep } from '../src/discord/interactions/steps.js';
import { gamePlayedHere, inOwnMatch, showingEither } from '../src/discord/interactions/which.js';
import { say } from '../src/i18n/text.js';
import { claim } from '../src/manager/match/endings.js';
import { findLatest, findView } from '../src/manager/match/find.js';
import { draw, resume } from '../src/manager/match/offers.js';
import { seatOf } from '../src/manager/match/seats.js';
import { takeBack } from '../src/manager/match/takeback.js';
import type { PastMatch } from '../src/manager/results/history.js';
import type { Step } from '../src/manager/step.js';

async function exportGame(request: Request): Promise<void> {
  const match = await findLatest(request.manager, request.place);
  if (!match) return sayNo(request, { why: 'no-game' });
  await sendExport(request, { match, viewer: seatOf(match, request.player.id) ?? 'spectator' });
}

/** Acts on the past match that the option names, if it names one. */
function orNamed(
  byDefault: (request: Request) => Promise<void>,
  act: (request: Request, past: PastMatch) => Promise<void>,
): (request: CommandRequest) => Promise<void> {
  return async (request) => {
    if (!namesMatch(request)) return byDefault(request);
    const past = await chosenPastMatch(request);
    if (past) await act(request, past);
  };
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
    export: { description: say.all('about-export'), ...TAKES_MATCH, run: orNamed(exporting.run, sendExport) },
    replay: { description: say.all('about-replay'), ...TAKES_MATCH, run: orNamed(postLastReplay, postReplay) },
    review: REVIEW_COMMAND,
  },
  components: { ...hinting.components, ...takingBack.components, ...exporting.components, ...CLOSE_COMPONENTS },
} satisfies Command;
