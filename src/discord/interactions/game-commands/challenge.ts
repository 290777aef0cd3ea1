import { inEveryLanguage, say, type Translated } from '../../../i18n/text.js';
import type { Player } from '../../../manager/members/players.js';
import { accept, type Result, refuse } from '../../../result.js';
import type { Game, GameTypes } from '../../../sdk/contract.js';
import { levelOf } from '../../messages/levels.js';
import { everyone } from '../channel.js';
import type { CommandRequest, Option, Runnable } from '../command.js';
import { chosenPace, paceOption } from '../options.js';
import { computerPlayer, practise } from '../practice.js';
import { propose } from '../propose.js';
import { playerOf } from '../request.js';
import { sayNo } from '../steps.js';
import { playersOption, tableFor } from './table.js';

export interface Terms<T extends GameTypes> {
  readonly options: T['Options'];
  /** The start comes from a file, which may hold secrets. */
  readonly imported?: boolean;
  /** The challenger's, if not the first. */
  readonly seat?: number;
}

export interface ChallengeSpec<T extends GameTypes> {
  readonly description: Translated;
  readonly options?: readonly Option[];
  /** The game's options, or the sentence that refuses them. */
  read(request: CommandRequest): Promise<Result<Terms<T>, string>>;
}

const OPPONENT: Option = { name: 'opponent', type: 'user', description: say.all('about-opponent') };
const THREAD: Option = { name: 'thread', type: 'boolean', description: say.all('about-thread') };
const PRIVATE: Option = { name: 'private', type: 'boolean', description: say.all('about-private') };

/** The `challenge` subcommand of a game for two or more. */
export function challengeCommand<T extends GameTypes>(game: Game<T>, spec: ChallengeSpec<T>): Runnable {
  return {
    description: spec.description,
    options: [
      OPPONENT,
      paceOption(say.all('about-pace')),
      ...playersOption(game),
      ...(game.computer ? [levelOption(game)] : []),
      ...(spec.options ?? []),
      THREAD,
      ...(game.computer ? [PRIVATE] : []),
    ],
    async run(request: CommandRequest): Promise<void> {
      const thread = request.interaction.options.getBoolean('thread') ?? undefined;
      const inPrivate = request.interaction.options.getBoolean('private') ?? false;
      if (thread && inPrivate)
        return request.reply.privately({ content: say(request.language, 'refusal-private-thread') });
      const opponent = await opponentOf(request, game, inPrivate);
      if (!opponent.ok) return request.reply.privately({ content: opponent.refusal });
      const terms = await spec.read(request);
      if (!terms.ok) return request.reply.privately({ content: terms.refusal });
      const { options, imported = false, seat } = terms.value;
      if (opponent.value?.id === request.player.id) return sayNo(request, { why: 'challenge-self' });
      const table = await tableFor(request, game, opponent.value, inPrivate);
      const sides = { challenger: request.player, ...(table ? { table } : { opponent: opponent.value }) };
      const proposal = { game: game.id, options, imported, seat, pace: chosenPace(request), thread, ...sides };
      await (inPrivate ? practise : propose)(request, proposal);
    },
  };
}

function levelOption(game: Game): Option {
  const choices = game.computer?.levels.map((value) => ({
    value,
    name: inEveryLanguage((language) => levelOf(game, value, language)),
  }));
  return { name: 'level', type: 'string', description: say.all('about-level'), choices };
}

/** A person, the computer, or nobody for an open challenge. */
async function opponentOf(
  request: CommandRequest,
  game: Game,
  inPrivate: boolean,
): Promise<Result<Player | undefined, string>> {
  const levels = game.computer?.levels ?? [];
  const { options, client } = request.interaction;
  const user = options.getUser('opponent');
  const asked = levels.find((level) => level === options.getString('level'));
  const isThisBot = user?.id === client.user.id && levels.length > 0;
  if (user && !isThisBot) {
    if (user.bot) return refuse(say(request.language, 'refusal-challenge-bot'));
    if (inPrivate) return refuse(say(request.language, 'refusal-private-opponent'));
    return asked
      ? refuse(say(request.language, 'refusal-level-and-opponent'))
      : accept(playerOf(user, options.getMember('opponent')));
  }
  const level = asked ?? (isThisBot || inPrivate ? levels[levels.length >> 1] : undefined);
  if (!level) return accept(undefined);
  const { language } = inPrivate ? request : await everyone(request);
  return accept(computerPlayer(game, level, language));
}
