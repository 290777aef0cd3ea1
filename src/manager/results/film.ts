import { accept, type Result, refuse } from '../../result.js';
import { replay } from '../../sdk/replay.js';
import type { Place } from '../channel/record.js';
import type { Manager } from '../manager.js';
import { findMatch } from '../match/find.js';
import { asSeenBy, type MatchView, matchView } from '../match/view.js';
import type { Refusal } from '../refusal.js';

export interface Film {
  readonly last: MatchView;
  /** What a spectator saw at the start and after each public move. */
  readonly views: readonly unknown[];
}

/** The channel's last finished match. */
export async function findFilm(manager: Manager, place: Place): Promise<Result<Film, Refusal>> {
  const match = await findMatch(manager, place.guildId, (await manager.read(place)).channel.lastMatchId);
  if (!match) return refuse({ why: 'nothing-finished' });
  const { rules } = manager.games.of(match);
  const views = [...replay(rules, { ...match, seats: match.players.length })].map((state) =>
    JSON.stringify(rules.view(state, asSeenBy(rules, 'spectator'))),
  );
  const last = matchView(manager.games, match, 'spectator');
  const changing = views.slice(0, -1).filter((view, index) => view !== views[index - 1]);
  return accept({ last, views: [...changing.map((view): unknown => JSON.parse(view)), last.view] });
}
