import { expect } from 'vitest';
import { COLLECTIONS } from '../../src/collections.js';
import { migrate } from '../../src/store/migrations/index.js';
import { parseKey, parseRecord } from '../../src/store/record.js';
import { Store } from '../../src/store/store.js';
import { expectReplays } from './play-on.js';
import { connect, ENTRIES, entriesOf, released, SOURCES } from './release.js';

// These turn today's records back into the release's, so that a field that is lost or changed shows as a difference.

function oldEnding({ ranks, ending }) {
  if (!ending) return undefined;
  const firsts = ranks.filter((rank) => rank === 1).length;
  return { ...ending, winner: ['nobody', ranks.indexOf(1), 'draw'][firsts] };
}

function oldMatch(match, messageId) {
  const { place, language, rulesVersion, revision, staleBefore, left, votes, computerLease, ranks, ...same } = match;
  const offers = { drawOffer: votes.draw[0], pauseOffer: votes.pause[0] };
  return { ...same, ...offers, messageId, thinkAt: computerLease?.dueAt, ending: oldEnding(match) };
}

function oldChallenge({ place, language, ...same }) {
  return same;
}

function oldNews({ about, kind, lobby, by, edit, boardId, match }) {
  if (about === 'lobby') return { about: 'challenge', event: kind, challenge: oldChallenge(lobby) };
  const { language, rulesVersion, revision, left, votes, ranks, ...same } = match;
  const snapshot = { ...same, turn: revision, messageId: boardId, ending: oldEnding(match) };
  return { about, event: kind, by, edit, snapshot };
}

function oldTable(read, [guildId, channelId], language) {
  const { access, lobbyId, matchId, boardId, ...same } = read('channel', guildId, channelId);
  const [lobby, match] = [read('lobby', guildId, lobbyId), read('match', guildId, matchId)];
  for (const { place } of [lobby, match].filter(Boolean)) expect(place).toEqual({ guildId, channelId });
  const outbox = read('outbox', guildId, channelId) ?? [];
  // A channel's language now belongs to whatever it holds.
  const held = [
    lobby,
    match,
    read('match', guildId, same.lastMatchId),
    ...outbox.map(({ event }) => event.lobby ?? event.match),
  ];
  for (const each of held.filter(Boolean)) expect(each.language).toBe(language);
  return {
    ...same,
    language,
    reach: access,
    challenge: lobby && oldChallenge(lobby),
    match: match && oldMatch(match, boardId),
    outbox: outbox.map(({ id, dueAt, failures, event }) => ({ id, dueAt, tries: failures, news: oldNews(event) })),
  };
}

function readAll(entries) {
  const records = new Map();
  for (const [key, text] of entries) {
    const collection = COLLECTIONS.find(({ name }) => name === parseKey(key).name);
    expect(collection, key).toBeDefined();
    records.set(key, { collection, data: parseRecord(collection, key, text), wakeAt: JSON.parse(text).wakeAt });
  }
  return records;
}

function expectNothingLost(records) {
  const read = (...key) => records.get(key.join('/'))?.data;
  for (const { id, data, wakeAt } of released('table')) {
    expect(oldTable(read, id, data.language)).toEqual(data);
    const parts = [
      `outbox/${id.join('/')}`,
      `match/${id[0]}/${data.match?.id}`,
      `lobby/${id[0]}/${data.challenge?.id}`,
    ];
    expect(Math.min(...parts.map((key) => records.get(key)?.wakeAt ?? Infinity))).toBe(wakeAt ?? Infinity);
  }
  for (const { id, data } of released('archive')) {
    // A finished match's board is never rewritten, and its offers can no longer be answered.
    const { messageId, drawOffer, pauseOffer, ...kept } = data;
    expect(oldMatch(read('match', ...id))).toEqual(kept);
  }
  // Who was running a booking means nothing once that process has stopped.
  for (const { id, data } of released('booking')) {
    const { judgement, ...same } = read('booking', ...id);
    expect({ ...same, verdict: judgement, runner: data.runner }).toEqual(data);
  }
  for (const [key, text] of ENTRIES.filter(([key]) => !/(^|\/)(table|archive|booking)\//.test(key)))
    expect(records.get(key)?.data, key).toEqual(JSON.parse(text).data);
}

function expectPointersInStep(records) {
  const wanted = [...records].flatMap(([key, { collection, data }]) => [
    ...(collection.people?.(data) ?? []).map((person) => `link/${person}/${key}`),
    ...(collection.indexes?.(data, parseKey(key).id) ?? []).map((index) =>
      ['index', ...index, ...parseKey(key).id].join('/'),
    ),
  ]);
  expect(new Set([...records.keys()].filter((key) => /^(link|index)\//.test(key)))).toEqual(new Set(wanted));
}

for (const source of SOURCES) {
  source.test(`${source.name}: every field is kept, every link leads somewhere, and every match replays`, async () => {
    const backend = await connect(await source.load());
    expect(await entriesOf(backend)).toEqual(ENTRIES);
    await migrate(new Store(backend, COLLECTIONS));
    const records = readAll(await entriesOf(backend));
    expectNothingLost(records);
    expectPointersInStep(records);

    const timed = [...records].filter(([, { wakeAt }]) => wakeAt !== undefined).map(([key]) => key);
    expect((await backend.due(Number.MAX_SAFE_INTEGER, records.size)).sort()).toEqual(timed);

    const matches = [...records].filter(([key]) => key.startsWith('match/')).map(([, { data }]) => data);
    expect(matches).toHaveLength(
      released('archive').length + released('table').filter(({ data }) => data.match).length,
    );
    for (const match of matches) expectReplays(match);
  });
}
