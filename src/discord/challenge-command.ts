import type { Game, GameTypes } from '../games/game.js';
import type { Result } from '../result.js';
import type { Chapter } from '../text/catalogue.js';
import { refusalText } from '../text/refusals.js';
import type { CommandRequest, Option, Runnable } from './command.js';
import { about, chosenPace, paceOption } from './options.js';
import { propose } from './propose.js';
import { playerOf } from './request.js';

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

const OPPONENT: Option = { name: 'opponent', type: 'user', description: about('opponent') };

/** The `challenge` subcommand of a two-player game. */
export function challengeCommand<T extends GameTypes>(game: Game<T>, spec: ChallengeSpec<T>): Runnable {
  return {
    description: spec.description,
    options: [OPPONENT, paceOption(about('pace')), ...(spec.options ?? [])],
    async run(request: CommandRequest): Promise<void> {
      const { interaction, reply, player, language } = request;
      const user = interaction.options.getUser('opponent');
      if (user?.bot) return reply.privately({ content: refusalText[language].challengeBot });
      const terms = await spec.read(request);
      if (!terms.ok) return reply.privately({ content: terms.refusal });

      const { options, imported = false } = terms.value;
      const opponent = user ? playerOf(user, interaction.options.getMember('opponent')) : undefined;
      await propose(request, {
        game: game.id,
        options,
        imported,
        challenger: player,
        opponent,
        pace: chosenPace(request),
      });
    },
  };
}
