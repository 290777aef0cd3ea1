import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/**
 * Writes a game with nothing installed beside it: take 1 or 2 of 5 stones, and the last one wins.
 * `more` is source for the end of its definition.
 */
export function writeStones(
  folder,
  { id = 'stones', title = 'Stones', more = '', entry = 'index.js', manifest = {} } = {},
) {
  const source = `
import { accept, defineGame, loadText, pictureOf, refuse } from 'tourelle/sdk';
const moves = ({ left }) => ['1', '2'].slice(0, left);
const rules = {
  setup: () => ({ left: 5, turn: 0 }),
  waitingOn: ({ left, turn }) => (left > 0 ? [turn] : []),
  legalMoves: moves,
  play: (state, seat, move) =>
    moves(state).includes(move) ? accept({ left: state.left - Number(move), turn: 1 - seat }) : refuse({ why: 'too-many' }),
  outcome: ({ left, turn }) => (left > 0 ? undefined : { ranks: turn === 1 ? [1, 2] : [2, 1] }),
};
export default defineGame({
  id: ${JSON.stringify(id)},
  text: loadText(new URL('locales', import.meta.url)),
  rules,
  draw: ({ left }) => pictureOf(100, (context) => context.fillRect(10, 10, 20 * left + 1, 20)),
  computer: { levels: ['timid'], choose: () => '1' },
  ${more}
});`;
  return writeFiles(folder, {
    'package.json': JSON.stringify({ type: 'module', ...manifest }),
    [entry]: source,
    [join(dirname(entry), 'locales/en.ftl')]: `title = ${title}\nhelp = Take the last stone.\n`,
  });
}
