import { expect, test } from 'vitest';
import { COLLECTIONS } from '../../src/collections.js';
import { GAMES } from '../../src/games/index.js';
import { Games } from '../../src/manager/games.js';
import { MATCHES } from '../../src/manager/match/record.js';
import { reviewOf, seenMatch } from '../../src/sdk/review.js';
import { migrate } from '../../src/store/migrations/index.js';
import { Store } from '../../src/store/store.js';
import { connect, fromBackup } from '../upgrade/release.js';

test('each player of a match that the first release finished can have it reviewed', async () => {
  const store = new Store(await connect(await fromBackup('sqlite')), COLLECTIONS);
  await migrate(store);
  const games = new Games(GAMES);
  const reviewed = new Set();
  for await (const { data: match } of store.list(MATCHES, [])) {
    const game = games.of(match);
    if (!match.ending || !game.review) continue;
    const scene = { language: 'en', names: ['Ann', 'Bob'], outcome: { ranks: match.ranks } };
    for (const seat of match.players.keys()) {
      const seen = seenMatch(game.rules, { ...match, seats: match.players.length }, seat, scene.outcome);
      if (seen.turns.length === 0) continue;
      const pages = game.review.pages(reviewOf(game, seen, { effort: 0.02 }), game);
      for (const page of pages) expect(page.text(scene)).not.toMatch(/^$|undefined|NaN/);
      reviewed.add(game.id);
    }
  }
  expect([...reviewed].sort()).toEqual(GAMES.flatMap(({ id, review }) => (review ? id : [])).sort());
});
