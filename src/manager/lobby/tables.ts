import { accept, type Result, refuse } from '../../result.js';
import type { Game } from '../../sdk/contract.js';
import { Random, secretSeed } from '../../sdk/random.js';
import { MissingGame } from '../games.js';
import { isPerson, type Player } from '../members/players.js';
import type { Refusal } from '../refusal.js';
import type { Step, StepContext } from '../step.js';
import { begin, type Progress } from './begin.js';
import { type Commitments, hasRoom, MAX_RUNNING } from './limits.js';
import { closeInvitation, endLobby, lobbyIn, saveLobby } from './lobbies.js';
import { freeSeats, includes, type Lobby, type Table } from './record.js';

type Outcome = Result<Progress, Refusal>;

export function fewestAtTable({ rules }: Game): number {
  return Math.max(rules.seats, 2);
}

function tableStep(
  id: string,
  userId: string,
  step: (context: StepContext, lobby: Lobby, table: Table) => Outcome,
): Step<Progress> {
  return async (context) => {
    const lobby = await lobbyIn(context, id);
    if (!lobby?.table || lobby.expiresAt <= context.now) return refuse({ why: 'table-gone' });
    if (!context.games.has(lobby.game)) throw new MissingGame(lobby.game);
    if (lobby.starting) return refuse({ why: includes(lobby.table.seated, userId) ? 'thread-awaited' : 'table-gone' });
    return step(context, lobby, lobby.table);
  };
}

export function joinTable(id: string, player: Player, commitments: Commitments): Step<Progress> {
  return tableStep(id, player.id, (context, lobby, table) => {
    if (includes(table.seated, player.id)) return refuse({ why: 'already-seated' });
    if (freeSeats(table) === 0 && !includes(table.invited, player.id)) return refuse({ why: 'seats-kept' });
    if (!hasRoom(commitments)) return refuse({ why: 'too-many-games', limit: MAX_RUNNING });
    const invited = table.invited.filter((each) => each.id !== player.id);
    return seat(context, lobby, { ...table, seated: [...table.seated, player], invited }, player.id);
  });
}

/** With no seat free, the computer takes the one that was kept for the last person invited. */
export function addComputer(id: string, userId: string): Step<Progress> {
  return tableStep(id, userId, (context, lobby, table) => {
    if (lobby.challenger.id !== userId) return refuse({ why: 'not-your-table', player: lobby.challenger });
    if (!table.computer) return refuse({ why: 'unknown' });
    const invited = freeSeats(table) > 0 ? table.invited : table.invited.slice(0, -1);
    return seat(context, lobby, { ...table, seated: [...table.seated, table.computer], invited }, userId);
  });
}

export function startTable(id: string, userId: string): Step<Progress> {
  return tableStep(id, userId, (context, lobby, table) => {
    if (lobby.challenger.id !== userId) return refuse({ why: 'not-your-table', player: lobby.challenger });
    const limit = fewestAtTable(context.games.get(lobby.game));
    return table.seated.length < limit
      ? refuse({ why: 'too-few-seated', limit })
      : start(context, lobby, table, userId);
  });
}

/** When its author leaves, a table passes to whoever joined first. With no person left, it closes. */
export function leaveTable(
  context: StepContext,
  lobby: Lobby,
  table: Table,
  userId: string,
): Result<undefined, Refusal> {
  const { games, events } = context;
  if (!includes([...table.seated, ...table.invited], userId)) return refuse({ why: 'not-seated' });
  const seated = table.seated.filter(({ id }) => id !== userId);
  const author = lobby.challenger.id === userId ? seated.find(isPerson) : lobby.challenger;
  const tooFew = lobby.starting && !(games.has(lobby.game) && seated.length >= fewestAtTable(games.get(lobby.game)));
  if (!author || tooFew) return accept(endLobby(context, lobby, 'withdrawn'));
  const isHandedOver = author !== lobby.challenger && !lobby.starting;
  lobby.challenger = author;
  update(context, lobby, { ...table, seated, invited: table.invited.filter(({ id }) => id !== userId) });
  if (isHandedOver) events.push({ about: 'lobby', kind: 'handed-over', lobby: { ...lobby, messageId: undefined } });
  return accept(undefined);
}

function seat(context: StepContext, lobby: Lobby, table: Table, askerId: string): Outcome {
  if (table.seated.length >= table.size) return start(context, lobby, table, askerId);
  update(context, lobby, table);
  return accept({});
}

function update(context: StepContext, lobby: Lobby, table: Table): void {
  const { cause, events } = context;
  lobby.table = table;
  saveLobby(context, lobby);
  for (const messageId of new Set([cause?.messageId, lobby.messageId, ...(lobby.copyIds ?? [])]))
    if (messageId)
      events.push({
        about: 'lobby',
        kind: 'seated',
        lobby: { ...lobby, messageId },
        tapped: messageId === cause?.messageId,
      });
}

function start(context: StepContext, lobby: Lobby, table: Table, askerId: string): Outcome {
  lobby.table = drawSeats(table);
  closeInvitation(context, lobby, { kind: 'accepted' });
  return begin(context, lobby, askerId);
}

export function drawSeats(table: Table): Table {
  return { ...table, seated: new Random(secretSeed(), 'seats').shuffled(table.seated), invited: [] };
}

/** One person, and the computer in every other seat. */
export function againstComputers(person: Player, computer: Player, size: number): Table {
  return { size, seated: [person, ...Array<Player>(size - 1).fill(computer)], invited: [] };
}
