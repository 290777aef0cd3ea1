import { refuse } from '../../result.js';
import { ifReadable } from '../../store/transaction.js';
import type { Manager, Saved } from '../manager.js';
import { resign } from '../match/endings.js';
import { ARCHIVE, type Match, TABLES, type Table } from '../match/record.js';
import { isSound } from '../soundness.js';
import { type Step, seatOf } from '../step.js';
import { NOBODY } from './players.js';

/** Everything held on a person, as plain data. Of a match it gives their own view and moves only. */
export async function personalData(manager: Manager, userId: string): Promise<object[]> {
  const records: object[] = [];
  for await (const { collection, id } of manager.store.linkedTo(userId)) {
    const data = await ifReadable(manager.store.get(collection, id), undefined);
    if (data === undefined) continue;
    const heading = { kind: collection.name, id: id.join('/') };
    if (collection === TABLES) records.push({ ...heading, ...tableData(manager, data as Table, userId) });
    else if (collection === ARCHIVE) records.push({ ...heading, match: matchData(manager, data as Match, userId) });
    else records.push({ ...heading, data: collection.disclosed ? collection.disclosed(data) : data });
  }
  return records;
}

function tableData(manager: Manager, { match, challenge }: Table, userId: string): object {
  // A challenge's options may hold a hand.
  return {
    match: match && matchData(manager, match, userId),
    challenge: challenge && { ...challenge, options: undefined },
  };
}

function matchData(manager: Manager, match: Match, userId: string): object {
  const { game, players, pace, startedAt, movedAt, ending, state, moves } = match;
  const seat = seatOf(match, userId);
  const view = isSound(manager, { match }) ? manager.game(game).rules.view(state, seat ?? 'spectator') : undefined;
  const yourMoves = moves.filter(([mover]) => mover === seat).map(([, move]) => move);
  return { game, players, seat, pace, startedAt, movedAt, ending, view, yourMoves };
}

/** Resigns the person's games and removes them from the store. `announce` tells each channel before the next step. */
export async function erasePerson(
  manager: Manager,
  userId: string,
  announce: (saved: Saved) => Promise<void>,
): Promise<void> {
  const { store } = manager;
  for await (const { id } of store.linkedTo(userId, [TABLES.name])) {
    const [guildId = '', channelId = ''] = id;
    const giveUp: Step<undefined> = async (sitting) =>
      isSound(manager, sitting.table) ? resign(userId)(sitting) : refuse({ why: 'no-game' });
    const resigned = await ifReadable(manager.act({ guildId, channelId }, giveUp), undefined);
    if (resigned?.ok) await announce(resigned.value);
  }
  for await (const { collection, id } of store.linkedTo(userId)) {
    const erased = store.transact(async (transaction) => {
      // A channel's table has let go of them by now, unless they have just begun another game.
      if (collection === TABLES && !(await transaction.get(TABLES, id))?.owner) return;
      const match = collection === ARCHIVE ? await transaction.get(ARCHIVE, id) : undefined;
      const kept = match && {
        ...match,
        players: match.players.map((player) => (player.id === userId ? NOBODY : player)),
      };
      if (kept && ARCHIVE.people?.(kept).length) transaction.put(ARCHIVE, id, kept);
      else transaction.delete(collection, id);
    });
    await ifReadable(erased, undefined);
  }
}
