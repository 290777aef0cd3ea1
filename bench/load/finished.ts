import { resign } from '../../src/manager/match/endings.js';
import { findMatch } from '../../src/manager/match/find.js';
import { play } from '../../src/manager/match/play.js';
import { type FinishedMatch, isFinished } from '../../src/manager/results/history.js';
import { newId } from '../../src/manager/step.js';
import { accept, unwrap } from '../../src/result.js';
import { defaultOptions } from '../../src/sdk/contract.js';
import { Random } from '../../src/sdk/random.js';
import type { Entry } from '../../src/store/backends/backend.js';
import { unusedId } from './copies.js';
import { Rig } from './rig.js';

const GAMES = ['blox', 'points', 'battleship'];
const MOST_MOVES = 100;
/** How many of the stored copies the same two members share. */
export const MATCHES_A_PAIR = 100;

/** A finished match, and all that the store holds for it: its record, its indexes and its links. */
export interface Model {
  readonly match: FinishedMatch;
  readonly rows: readonly Entry[];
}

/** One public match of each game for two, played at random until it ends or is resigned after `MOST_MOVES`. */
export async function playModels(seed: string): Promise<Model[]> {
  const rig = await Rig.open({ servers: 0, channels: 0 }, seed);
  const { manager } = rig;
  const random = new Random(seed);
  const models: Model[] = [];
  try {
    for (const game of GAMES) {
      const { rules } = manager.games.get(game);
      const place = { guildId: unusedId(), channelId: unusedId() };
      const players = ['annabelle', 'bobby_42'].map((name) => ({ id: unusedId(), name, username: name }));
      const opening = { game, options: defaultOptions(manager.games.get(game)), players };
      const { id } = unwrap(await manager.startMatch(place, opening)).value;
      for (let played = 0; played <= MOST_MOVES; played++) {
        const { match } = await manager.read(place);
        const [seat = 0] = match ? rules.waitingOn(match.state) : [];
        const player = match?.players[seat];
        if (!match || !player) break;
        const move = random.pick(rules.legalMoves(rules.view(match.state, seat)));
        const step = played < MOST_MOVES ? play(player, { game, read: () => accept(move) }) : resign(player.id);
        const cause = { requestId: newId(), askerLanguage: 'en', access: 'full', threads: 'not-here' } as const;
        unwrap(await manager.act(place, step as ReturnType<typeof resign>, cause));
      }
      const match = await findMatch(manager, place.guildId, id);
      if (!isFinished(match) || !match.watchable) throw new Error('A public match could not be finished');
      const rows: Entry[] = [];
      for await (const row of manager.store.entries('')) if (row[0].endsWith(id)) rows.push(row);
      models.push({ match, rows });
    }
    return models;
  } finally {
    await rig.close();
  }
}
