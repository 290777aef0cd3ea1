import type { Translated } from '../../../i18n/text.js';
import { dailyPlace } from '../../../manager/channel/private-places.js';
import { openDaily } from '../../../manager/results/daily.js';
import type { Game, GameTypes } from '../../../sdk/contract.js';
import type { CommandRequest, Option, Runnable } from '../command.js';
import { takeStepToHand } from '../moves.js';
import { propose } from '../propose.js';

export interface StartSpec<T extends GameTypes> {
  readonly description: Translated;
  readonly options?: readonly Option[];
  /** `alias` is what the player is called in this game. */
  read(request: CommandRequest): { readonly options: T['Options']; readonly alias?: string | undefined };
}

/** The subcommand that starts a solo game in the channel. */
export function startCommand<T extends GameTypes>(game: Game<T>, spec: StartSpec<T>): Runnable {
  return {
    description: spec.description,
    options: spec.options,
    run(request: CommandRequest): Promise<void> {
      const { options, alias } = spec.read(request);
      const challenger = { ...request.player, alias: alias?.trim() || undefined };
      return propose(request, { game: game.id, options, imported: false, challenger });
    },
  };
}

/** The subcommand that opens the asker's private attempt at today's round. */
export function dailyCommand<T extends GameTypes>(game: Game<T>, description: Translated): Runnable {
  return {
    description,
    run(request) {
      const place = dailyPlace(request.place.guildId, game.id, request.player.id);
      return takeStepToHand({ ...request, place }, openDaily(game.id, request.player));
    },
  };
}
