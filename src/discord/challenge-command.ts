import type { Game, GameTypes } from '../games/game.js';
import { challenge } from '../manager/challenges.js';
import type { Result } from '../result.js';
import { type Chapter, entry } from '../text/catalogue.js';
import { commandText } from '../text/commands.js';
import { hostText } from '../text/host.js';
import { refusalText } from '../text/refusals.js';
import type { CommandRequest, Option, Runnable } from './command.js';
import { playerOf } from './request.js';
import { takeStep } from './steps.js';

export interface Terms<T extends GameTypes> {
  readonly options: T['Options'];
  /** The start comes from a file, which may hold secrets. */
  readonly imported?: boolean;
}

export interface ChallengeSpec<T extends GameTypes> {
  readonly description: Chapter<string>;
  readonly options?: readonly Option[];
  /** The game's options, or the sentence that refuses them. */
  read(request: CommandRequest): Promise<Result<Terms<T>, string>>;
}

const OPPONENT: Option = { name: 'opponent', type: 'user', description: entry(commandText, (text) => text.opponent) };

/** The `challenge` subcommand of a two-player game. */
export function challengeCommand<T extends GameTypes>(game: Game<T>, spec: ChallengeSpec<T>): Runnable {
  return {
    description: spec.description,
    options: [OPPONENT, ...(spec.options ?? [])],
    async run(request: CommandRequest): Promise<void> {
      const { interaction, reply, player, language } = request;
      const user = interaction.options.getUser('opponent');
      if (user?.bot) return reply.privately({ content: refusalText[language].challengeBot });
      const terms = await spec.read(request);
      if (!terms.ok) return reply.privately({ content: terms.refusal });

      const { options, imported = false } = terms.value;
      const opponent = user ? playerOf(user, interaction.options.getMember('opponent')) : undefined;
      const step = challenge({ game: game.id, options, imported, challenger: player, opponent });
      const confirm = { secret: true, privately: () => ({ content: hostText[language].challengePosted }) };
      await takeStep(request, step, imported ? confirm : {});
    },
  };
}
