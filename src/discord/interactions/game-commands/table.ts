import { shippedText } from '../../../i18n/text.js';
import type { Table } from '../../../manager/lobby/record.js';
import { againstComputers, fewestAtTable } from '../../../manager/lobby/tables.js';
import type { Player } from '../../../manager/members/players.js';
import type { Game } from '../../../sdk/contract.js';
import { everyone } from '../channel.js';
import type { CommandRequest, Option } from '../command.js';
import { computerPlayer } from '../practice.js';
import type { Request } from '../request.js';

const text = shippedText('lobby');

function hasChoice(game: Game): boolean {
  return (game.rules.maxSeats ?? 0) > fewestAtTable(game);
}

export function playersOption(game: Game): Option[] {
  if (!hasChoice(game)) return [];
  const range = { min: fewestAtTable(game), max: game.rules.maxSeats };
  return [{ name: 'players', type: 'integer', description: text.all('about-players'), ...range }];
}

/** Nothing, where a plain challenge is meant. A member who is named has a seat kept, and a level is that of the computers. */
export async function tableFor(
  request: CommandRequest,
  game: Game,
  opponent: Player | undefined,
  inPrivate: boolean,
): Promise<Table | undefined> {
  const asked = hasChoice(game) ? request.interaction.options.getInteger('players') : null;
  const size = asked ?? fewestAtTable(game);
  if (size === 2 && (opponent || (asked === null && game.rules.seats === 2))) return undefined;
  if (opponent?.level && inPrivate) return againstComputers(request.player, opponent, size);
  return {
    size,
    seated: [request.player],
    invited: opponent && !opponent.level ? [opponent] : [],
    computer: opponent?.level ? opponent : await usualComputer(request, game),
  };
}

export async function usualComputer(request: Request, game: Game): Promise<Player | undefined> {
  const levels = game.computer?.levels ?? [];
  const level = levels[levels.length >> 1];
  return level === undefined ? undefined : computerPlayer(game, level, (await everyone(request)).language);
}
