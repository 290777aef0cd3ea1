import { expect, test } from 'vitest';
import { resign } from '../../src/manager/match/endings.js';
import { draw } from '../../src/manager/match/offers.js';
import { replyToOffer } from '../../src/manager/match/replies.js';
import { addToOutbox } from '../../src/manager/outbox/outbox.js';
import { HOUR, MINUTE } from '../../src/manager/time.js';
import { placeOf, server } from '../support/server.js';

/** Saved and not announced, as when the bot dies in between. */
const unannounced = (s, step) => s.manager.act(placeOf(s.channel), step);

test.each([
  ['match', (s) => s.begin('points')],
  ['challenge', (s) => s.command(s.eve, 'points challenge', { opponent: s.bob })],
  ['ending', (s) => s.begin('points').then(() => s.resign(s.bob))],
])('an ending posted under a newer %s says that it is earlier, and whose it is', async (_, goOn) => {
  const s = await server();
  await s.begin();
  await unannounced(s, resign(s.ann.id));
  await goOn(s);
  expect(await s.pass(MINUTE)).toMatchObject([
    {
      content: expect.stringMatching(/^Earlier: .*Ann\*\* resigned.\n\*\*Blox\*\*.*Bob\*\* wins/s),
      ...{ attachments: [], components: [], pinged: [] },
    },
  ]);
});

test.each([
  [MINUTE, false],
  [HOUR, true],
])('an ending posted after %i ms with nothing newer keeps its board; dated: %s', async (delay, dated) => {
  const s = await server();
  await s.begin();
  await unannounced(s, resign(s.ann.id));
  const [ending] = await s.pass(delay);
  expect([ending.attachments.length, /Posted late: this happened <t:/.test(ending.content)]).toEqual([1, dated]);
});

test('an offer that was declined before it could be posted is not put to anyone', async () => {
  const s = await server();
  await s.begin();
  await unannounced(s, draw(s.ann.id));
  await unannounced(s, replyToOffer(s.bob.id, { offer: 'draw', revision: 0 }, 'decline'));
  expect((await s.pass(MINUTE)).map(({ content }) => content)).toEqual(['**Bob** declined the draw.']);
});

test('a Beans result that comes late says so', async () => {
  const s = await server();
  const [requester, other] = [s.ann, s.bob].map(({ id, username }) => ({ id, name: username, username }));
  const peoples = [1, 2].map((score) => ({ name: '', score, inert: false }));
  const result = { id: 'b', language: 'fr', requester, entrants: [requester, other], size: 'small', seed: 's' };
  const event = { about: 'contest', kind: 'judged', language: 'fr', result: { ...result, judgement: { peoples } } };
  const at = s.clock.now();
  await s.store.transact((transaction) =>
    addToOutbox(transaction, placeOf(s.channel), [event], { at, dueAt: at + HOUR }),
  );
  const [posted] = await s.pass(HOUR);
  expect(posted.content).toContain(`Publié en retard : c’est arrivé <t:${Math.ceil(at / 1000)}:R>`);
});
