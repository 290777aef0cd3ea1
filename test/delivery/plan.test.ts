import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plan } from '../../src/discord/delivery/plan.js';

const match = { id: 'm' };
const EVENTS = {
  move: { about: 'match', kind: 'moved', match, boardId: '1' },
  step: { about: 'match', kind: 'moved', match, boardId: '1', edit: true },
  invitation: { about: 'lobby', kind: 'posted', lobby: { id: 'm' } },
  acceptance: { about: 'lobby', kind: 'accepted', lobby: { id: 'm', messageId: '1' } },
  dm: { about: 'match', kind: 'dm-reminder', match },
  result: { about: 'contest', kind: 'judged' },
};
const COMMAND = { state: 'unanswered', source: 'command', secret: false, answerDue: true };
const ON_BOARD = { ...COMMAND, source: 'public', sourceId: 'm' };

function planned({ events = ['move'], outdated = false, failed = [], access = 'full', removed = false, interaction }) {
  const pending = events.map((name) => ({ name, event: EVENTS[name], outdated, failed }));
  return plan({ pending, access, removed, interaction });
}

// biome-ignore format: a table
test.each([
  ['a typed move', { interaction: COMMAND }, 'move reply, answer reply'],
  ['deferred, the placeholder takes the answer', { interaction: { ...COMMAND, state: 'deferred' } }, 'answer reply, move reply'],
  ['secret options', { interaction: { ...COMMAND, secret: true } }, 'answer reply, move reply'],
  ['secret options, once answered', { interaction: { ...COMMAND, secret: true, state: 'answered', answerDue: false } }, 'move reply'],
  ['secret options, when the answer failed', { interaction: { ...COMMAND, secret: true, answerDue: false } }, 'move post'],
  ['a tap on a hand', { interaction: { ...ON_BOARD, source: 'private' } }, 'answer update, move reply'],
  ['a hand is never rewritten with a board', { events: ['step'], interaction: { ...ON_BOARD, source: 'private' } }, 'answer update, step edit'],
  ['a tap on an open board', { events: ['step'], interaction: ON_BOARD }, 'step update, answer reply'],
  ['a tap on another match’s board', { events: ['step'], interaction: { ...ON_BOARD, sourceId: 'x' } }, 'answer reply, step edit'],
  ['a button that names no match', { interaction: { ...ON_BOARD, sourceId: undefined } }, 'move reply, answer reply'],
  ['a typed step', { events: ['step'], interaction: COMMAND }, 'answer reply, step edit'],
  ['a typed step where the bot is muted', { events: ['step'], access: 'muted', interaction: COMMAND }, 'step reply, answer reply'],
  ['Accept', { events: ['acceptance', 'move'], interaction: ON_BOARD }, 'acceptance update, move reply, answer reply'],
  ['a reply has files without the right', { access: 'text', interaction: COMMAND }, 'move reply, answer reply'],
  ['a reply that failed', { failed: ['reply'], interaction: COMMAND }, 'answer reply, move post'],
  ['no interaction', { events: ['invitation', 'acceptance', 'move'] }, 'invitation post, acceptance edit, move post'],
  ['an edit that failed', { events: ['step'], failed: ['edit'] }, 'step post'],
  ['no right to attach', { access: 'text' }, 'move post text'],
  ['files too large', { events: ['result'], failed: ['files'] }, 'result post text'],
  ['overtaken', { events: ['move', 'step', 'dm'], outdated: true }, 'move post late, step post late, dm none text'],
  ['a deleted channel', { events: ['dm', 'move'], access: 'gone' }, 'dm dm text, move none text'],
  ['a server that removed the bot', { events: ['dm', 'move'], removed: true }, 'dm none text, move none'],
])('%s', (_, situation, expected) => {
  const steps = planned(situation).map(({ item, route, form = 'full' }) =>
    [item?.name ?? 'answer', route, ...(form === 'full' ? [] : [form])].join(' '),
  );
  expect(steps.join(', ')).toBe(expected);
});

test('in any situation, no secret goes public, and each message is planned once, in order', () => {
  const situations = fc.record({
    events: fc.array(fc.constantFrom(...Object.keys(EVENTS)), { maxLength: 3 }),
    outdated: fc.boolean(),
    failed: fc.subarray(['reply', 'update', 'edit', 'files']),
    access: fc.constantFrom('full', 'text', 'muted', 'locked', 'gone'),
    interaction: fc.record({
      state: fc.constantFrom('unanswered', 'deferred', 'answered'),
      source: fc.constantFrom('command', 'private', 'public'),
      sourceId: fc.constantFrom('m', 'x', undefined),
      secret: fc.boolean(),
      answerDue: fc.boolean(),
    }),
  });
  const property = fc.property(situations, (situation) => {
    const { state, source, secret, answerDue } = situation.interaction;
    const steps = planned(situation);
    expect(steps.flatMap(({ item }) => item?.name ?? [])).toEqual(situation.events);
    expect(steps.filter(({ to }) => to === 'asker')).toHaveLength(Number(answerDue));
    const first = steps.find(({ route }) => route === 'reply' || route === 'update');
    if ((secret && state === 'unanswered') || (state === 'deferred' && answerDue))
      expect(first?.to).not.toBe('channel');
    for (const { to, route } of steps)
      if (route === 'update') expect(source).toBe(to === 'asker' ? 'private' : 'public');
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});
