import type { Event } from '../../outbox/events.js';
import { NOBODY, type Player } from '../players.js';

/** What a contest's result holds on its entrants: each one's program has a name, which its author chose. */
interface ContestNames {
  requester: Player;
  entrants: Player[];
  judgement: { peoples: { name: string }[] };
}

export function without(userId: string, player: Player): Player {
  return player.id === userId ? NOBODY : player;
}

/** It changes the event itself, so that a delivery that already holds it names nobody either. */
export function anonymise(event: Event, userId: string): void {
  if (event.about === 'match') {
    event.match.players = event.match.players.map((player) => without(userId, player));
  } else if (event.about === 'lobby') {
    const { lobby } = event;
    lobby.challenger = without(userId, lobby.challenger);
    lobby.opponent &&= without(userId, lobby.opponent);
    lobby.table &&= {
      ...lobby.table,
      seated: lobby.table.seated.map((player) => without(userId, player)),
      invited: lobby.table.invited.map((player) => without(userId, player)),
    };
    event.userIds &&= event.userIds.filter((id) => id !== userId);
  } else if (event.about === 'game') {
    event.userIds = event.userIds.filter((id) => id !== userId);
  } else if (event.about === 'contest') {
    const result = event.result as ContestNames;
    const program = result.judgement.peoples[result.entrants.findIndex(({ id }) => id === userId)];
    if (program) program.name = '';
    result.requester = without(userId, result.requester);
    result.entrants = result.entrants.map((player) => without(userId, player));
  }
}
