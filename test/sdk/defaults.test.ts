import { expect, test } from 'vitest';
import { accept, refuse } from '../../src/sdk/index.js';
import { components, expectRefusal, privateOf, publicOf, server } from '../support/server.js';
import { pebbles, text } from './pebbles.js';

const labels = (message) => components(message).map(({ label }) => label);

test('a game with no secrets is one tap a turn on its public board, and refuses anyone else’s in private', async () => {
  const s = await server({ loaded: [pebbles()] });
  await s.begin('pebbles');
  const first = s.lastPublic();
  const asPosted = { ...first };
  expect([labels(first), first.pinged]).toEqual([['Take 1', 'Take 2', 'Take 3'], [s.ann.id]]);
  await expectRefusal(s, () => s.click(s.bob, first, 'Take 1'), /not your turn/);
  await expectRefusal(s, () => s.click(s.eve, first, 'Take 1'), /not playing/);
  const { messages } = await s.click(s.ann, first, 'Take 3');
  expect(messages).toMatchObject([
    { content: expect.stringMatching(/^\*\*Ann\*\* plays Take 3\./), pinged: [s.bob.id] },
  ]);
  await s.bot.catchUp();
  expect([labels(first), labels(messages[0])]).toEqual([[], ['Take 1', 'Take 2']]);
  await expectRefusal(s, () => s.click(s.bob, asPosted, 'Take 1'), /earlier turn/);
  await s.click(s.bob, messages[0], 'Take 2');
  expect(s.lastPublic().content).toMatch(/\*\*Bob\*\* wins/);
});

test('a move is typed in its short form or by its label, and completes to the legal ones', async () => {
  const s = await server({ loaded: [pebbles()] });
  await s.begin('pebbles');
  expect(await s.suggest(s.ann, 'pebbles play', {}, 'move')).toMatchObject(['1', '2', '3'].map((value) => ({ value })));
  expect(await s.suggest(s.bob, 'pebbles play', {}, 'move')).toEqual([]);
  await expectRefusal(s, () => s.command(s.ann, 'pebbles play', { move: '@everyone' }), /such as `1`, `2` or `3`\.$/);
  for (const [member, move] of [
    [s.ann, ' 1'],
    [s.bob, 'TAKE 1'],
    [s.ann, 'prendre1'],
  ])
    expect((await s.command(member, 'pebbles play', { move })).messages).toMatchObject([{ visibleTo: undefined }]);
  expect((await s.table()).match.state.left).toBe(2);
});

test('the help, its picture, the export and the text form come by default', async () => {
  const game = pebbles();
  const s = await server({ loaded: [game] });
  await s.begin('pebbles');
  const help = privateOf(await s.command(s.eve, 'help'));
  expect([help.content, help.attachments[0].description]).toEqual([
    expect.stringContaining('Take one to three'),
    expect.stringMatching(/^Pebbles with A and B\. left: 5/),
  ]);
  const [file] = privateOf(await s.command(s.eve, 'game export')).attachments;
  expect(file.data.toString()).toBe('Pebbles with Ann and Bob\n\nleft: 5\nturn: 0\nseats: 2\n');
  const grid = {
    rows: [
      [null, 'x'],
      ['o', '```'],
    ],
  };
  expect(game.words.textBoard(grid, { language: 'en', names: [] })).toBe("```\nrows:\n  . x\n  o '''\n```");
});

test('a game with a view keeps its controls and its moves private', async () => {
  const s = await server({ loaded: [pebbles({ rules: { view: ({ left }) => ({ left }) } })] });
  await s.begin('pebbles');
  expect(labels(s.lastPublic())).toEqual(['Play']);
  const board = publicOf(await s.command(s.ann, 'pebbles play', { move: '2' }));
  expect([board.content, board.interaction]).toEqual([expect.stringMatching(/^\*\*Ann\*\* has played\./), undefined]);
});

test('a solo game starts at once, with options of its own', async () => {
  const commands = {
    options: [{ name: 'heap', type: 'integer', description: text.all('title') }],
    readOptions: ({ heap = '5' }) =>
      Number(heap) > 0 ? accept({ heap: Number(heap) }) : refuse('A heap has pebbles.'),
  };
  const s = await server({ loaded: [pebbles({ rules: { seats: 1 }, commands })] });
  await expectRefusal(s, () => s.command(s.ann, 'pebbles start', { heap: 0 }), /A heap has pebbles/);
  expect(labels(publicOf(await s.command(s.ann, 'pebbles start', { heap: 2 })))).toEqual(['Take 1', 'Take 2']);
});

test.each([1, 7, 20, 21, 100, 101, 361])('%i legal moves all fit in the default controls', (count) => {
  const { words } = pebbles({ most: count });
  const [pages, moves] = [new Set([undefined]), new Set()];
  for (const page of pages) {
    const rows = words.controls({ left: count }, { language: 'en', names: [], page });
    expect(rows.length).toBeLessThanOrEqual(4);
    for (const { buttons, menu = buttons } of rows) {
      expect(menu.length).toBeLessThanOrEqual(buttons ? 5 : 25);
      for (const { tap } of menu) 'page' in tap ? pages.add(tap.page) : moves.add(tap.move);
    }
  }
  expect(moves.size).toBe(count);
});

test('what a translation lacks or gets wrong is English, and numbers are not grouped', () => {
  const { words } = pebbles();
  expect([words.title('fr'), words.title('it'), words.help('fr')]).toEqual(['Cailloux', 'Pebbles', words.help('en')]);
  expect([1, 1138].map((left) => words.refusal({ why: 'too-many', left }, 'fr'))).toEqual([
    'Only one pebble is left.',
    'Only 1138 pebbles are left.',
  ]);
  expect(['greedy', 'hard', 'wild'].map((level) => words.level(level, 'fr'))).toEqual(['Greedy', 'Difficile', 'Wild']);
  expect(() => text('en', 'no-such-id')).toThrow(/no text "no-such-id" in .*en\.ftl/);
});
