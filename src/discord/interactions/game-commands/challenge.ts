import { type Chapter, entry } from '../../../i18n/catalogue.js';
import { hostText } from '../../../i18n/host.js';
import { refusalText } from '../../../i18n/refusals.js';
import type { Player } from '../../../manager/members/players.js';
import { accept, type Result, refuse } from '../../../result.js';
import type { Game, GameTypes, Level } from '../../../sdk/contract.js';
import { everyone } from '../channel.js';
import type { CommandRequest, Option, Runnable } from '../command.js';
import { about, chosenPace, paceOption } from '../options.js';
import { propose } from '../propose.js';
import { playerOf } from '../request.js';

export interface Terms<T extends GameTypes> {
  readonly options: T['Options'];
  /** The start comes from a file, which may hold secrets. */
  readonly imported?: boolean;
  /** The challenger's, if not the first. */
  readonly seat?: number;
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
  const levels = game.computer?.levels ?? [];
  return {
    description: spec.description,
    options: [
      OPPONENT,
      paceOption(about('pace')),
      ...(game.computer ? [levelOption(levels)] : []),
      ...(spec.options ?? []),
    ],
    async run(request: CommandRequest): Promise<void> {
      const opponent = await opponentOf(request, levels);
      if (!opponent.ok) return request.reply.privately({ content: opponent.refusal });
      const terms = await spec.read(request);
      if (!terms.ok) return request.reply.privately({ content: terms.refusal });
      const { options, imported = false, seat } = terms.value;
      const sides = { challenger: request.player, opponent: opponent.value };
      await propose(request, { game: game.id, options, imported, seat, pace: chosenPace(request), ...sides });
    },
  };
}

function levelOption(levels: readonly Level[]): Option {
  const choices = levels.map((level) => ({ value: level, name: entry(hostText, (text) => text.levels[level]) }));
  return { name: 'level', type: 'string', description: about('level'), choices };
}

/** A person, the computer, or nobody for an open challenge. */
async function opponentOf(
  request: CommandRequest,
  levels: readonly Level[],
): Promise<Result<Player | undefined, string>> {
  const { options, client } = request.interaction;
  const refusals = refusalText[request.language];
  const user = options.getUser('opponent');
  const asked = levels.find((level) => level === options.getString('level'));
  const isThisBot = user?.id === client.user.id && levels.length > 0;
  if (user && !isThisBot) {
    if (user.bot) return refuse(refusals.challengeBot);
    return asked ? refuse(refusals.levelAndOpponent) : accept(playerOf(user, options.getMember('opponent')));
  }
  const level = asked ?? (isThisBot ? levels[levels.length >> 1] : undefined);
  if (!level) return accept(undefined);
  const text = hostText[(await everyone(request)).language];
  const name = text.computer(text.levels[level]);
  return accept({ id: '', name, username: name, level });
}
