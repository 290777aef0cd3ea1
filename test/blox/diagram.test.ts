import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { makeDiagram } from '../../src/games/blox/rules/diagram.js';
import { rules } from '../../src/games/blox/rules/index.js';
import { parseDiagram, readOptions } from '../../src/games/blox/rules/parse-diagram.js';
import { words } from '../../src/games/blox/words.js';
import { unwrap } from '../../src/result.js';
import { Random } from '../../src/sdk/random.js';
import { firstState } from '../../src/sdk/replay.js';
import { kit } from './kit.js';
import { afterMoves, imported, SAMPLES, sample, table, told } from './positions.js';

const HIDDEN = '?? ?? ?? ?? ??';
const text = sample('later-1');

test.each(SAMPLES)('%s is written back as it is, less the hands that the asker cannot see', (name) => {
  const lines = sample(name).split('\n');
  const written = (viewer) => makeDiagram(rules.view(imported(sample(name)), viewer)).split('\n');
  expect(written(0)).toEqual(lines.with(16, HIDDEN));
  expect(written(1)).toEqual(lines.with(4, HIDDEN));
  expect(written('spectator')).toEqual(lines.with(4, HIDDEN).with(16, HIDDEN));
});

test.each([1, 2, 3])('every position of a %i-phase game reads back, and the last cannot be played on', (phases) => {
  const random = new Random('diagram', phases);
  let state = firstState(rules, 'diagram', { phases });
  while (!state.over) {
    const move = random.pick(rules.legalMoves(rules.view(state, state.turn)).slice(0, 3));
    state = unwrap(rules.play(state, state.turn, move, random));
    const { board, phase, turn, quiet, stocks, hands, over } = state;
    const diagram = makeDiagram(rules.view(state, 1));
    expect(unwrap(parseDiagram(diagram))).toEqual({
      board,
      phase,
      phases,
      turn,
      quiet,
      stocks,
      hands: [null, hands[1]],
    });
    expect(readOptions({ diagram }).ok).toBe(!over);
  }
});

const full = `${text}Turn: B\nPhases: 2\nQuiet: 12\n`;
test.each(
  Object.entries({
    'upper case': full.toUpperCase(),
    'the NULs of UTF-16 with no mark': [...full.replaceAll('\n', '\r\n')].join('\0'),
    'CR line ends': full.replaceAll('\n', '\r'),
    'blank lines': full.replaceAll('\n', ' \r\n\r\n'),
    tabs: full.replaceAll(' ', '\t'),
    accents: full.replace('Pieces', 'Pièces').replace('Pieces', 'Pie\u0300ces'),
    'no spaces': full.replaceAll(' ', ''),
    'French spacing': full.replaceAll(':', '\u202f:').replaceAll(' ', '\u00a0'),
    'full width': full.replace(/[!-~]/g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0)),
    'autocorrected dots': full.replaceAll('. . .', '…'),
    'a fence': `\`\`\`text\n${full}\`\`\``,
    'a tight fence': `Look: \`\`\`${full.trim()}\`\`\``,
    'a quote': full.replace(/^/gm, '> '),
    'prose around': `Hi! We stopped in phase 2\nPhase: who knows\n${full}Turn left at the tower.\nBye`,
  }),
)('%s changes nothing', (_, variant) => {
  expect(parseDiagram(variant)).toEqual({ ok: true, value: unwrap(parseDiagram(full)) });
});

test.each([
  ['Phase: 1', 'Phase: 4', 'Line 1 of the file should be the phase'],
  ['Phase: 1\n', '', 'Line 1 of the file should be the phase'],
  ['A: 4 pts', 'A: -4 pts', 'Line 2 of the file should be A’s points'],
  ['A: 4 pts', 'A: 4 4 pts', 'Line 2 '],
  ['A A A', 'A A B', 'Line 3 of the file should be A’s reserve'],
  ['A A A', 'A A', 'A has 3 pieces between the board and the reserve on line 3'],
  ['B B', 'B B B', 'B has 5 pieces'],
  ['Blocks: 4', '\n\nBlocks: 10', 'Line 6 of the file should be a stock of 0 to 9'],
  ['S1 W2 N1 E1 S4', 'S1 W2 N1 E1', 'Line 5 of the file should be a hand'],
  ['S1 W2 N1 E1 S4', 'S1 ?? N1 E1 S4', 'Line 5 of the file should be a hand'],
  ['S1 W2 N1 E1 S4', 'N1 N1 N1 N1 S4', 'Line 17 of the file shows a fifth N1'],
  ['3 . . . . . 1 . 3', '3 . . . . 1 . 3', 'Line 7 of the file has 8 squares'],
  ['. 4 .', '. 5 .', 'Line 11 of the file should be one of the board’s 9 rows'],
  ['South', '.........\nSouth', 'Line 16 of the file should be the word `South`'],
  ['Player B: 3 pts\n', '', 'stops at line 19. Next should come B’s points'],
  [/$/, 'Turn: C', 'Line 21 of the file should be `Turn: A` or `Turn: B`'],
  [/$/, 'Phase: 2', 'Line 21 of the file should be the number of phases'],
  [/$/, 'Quiet: 101', 'Line 21 '],
  [/$/, 'Turn: B\nTurn: A', 'Line 22 of the file repeats'],
  [/$/, text, 'A second diagram starts at line 21'],
  [/$/, ' '.repeat(65536), 'over 64 KiB'],
  [text, 'Hello', 'no Blox diagram'],
])('fault %# is named', (good, bad, reason) => {
  const result = parseDiagram(text.replace(good, bad));
  expect(told(result)).toContain(reason);
  expect(words.refusal(result.refusal, 'fr')).not.toMatch(/undefined|Line/);
});

test('a damaged diagram gives a sound game or a reason', () => {
  const insert = fc.oneof(fc.string({ unit: 'binary', maxLength: 4 }), fc.constantFrom(...'AB.1249?\n SN'));
  const edits = fc.array(fc.tuple(fc.nat(full.length), fc.nat(2), insert), { maxLength: 3 });
  fc.assert(
    fc.property(edits, (changes) => {
      const diagram = changes.reduce((past, [at, cut, put]) => past.slice(0, at) + put + past.slice(at + cut), full);
      const result = readOptions({ diagram });
      if (!result.ok) return void expect(told(result)).not.toMatch(/undefined|NaN/);
      const state = firstState(rules, 'fuzz', result.value);
      kit.conserved(state, state);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

describe('a challenge’s options', () => {
  const diagramOf = (state) => makeDiagram(rules.view(state, 0));

  test('phases default to 3 or to the file’s, and the option wins', () => {
    expect(unwrap(readOptions({}))).toEqual({ phases: 3 });
    expect(unwrap(readOptions({ diagram: full })).phases).toBe(2);
    expect(unwrap(readOptions({ diagram: full, phases: 1 }))).toMatchObject({ phases: 1, position: { phases: 1 } });
    for (const phases of [0, 4, 1.5]) expect(told(readOptions({ phases }))).toContain('1, 2 or 3');
  });

  test('a finished phase gives way to the next, if the game has one', () => {
    const diagram = diagramOf(afterMoves(table({ put: 'a1=1 h1=.', phases: 1 }), 'demolish x1 S1 N1'));
    expect(told(readOptions({ diagram }))).toContain('Set `phases` to at least 2');
    expect(unwrap(readOptions({ diagram, phases: 2 })).position).toMatchObject({ phase: 2 });
    expect(told(readOptions({ diagram: `${text}Quiet: 100` }))).toContain('already over');
  });

  test('the terms say when the file held the opponent’s hand', () => {
    const terms = (diagram) => words.terms(unwrap(readOptions({ diagram })), 'en').join('\n');
    expect(terms(text)).toMatch(/unrated\n.*opponent’s hand/);
    expect(terms(diagramOf(imported(text)))).toMatch(/unrated$/);
  });
});
