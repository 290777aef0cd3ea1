import { expect, test } from 'vitest';
import { encodePng } from '../../src/drawing/encode/png.js';
import { maze } from '../../src/games/maze/index.js';
import { samePicture } from '../drawing/pixels.js';
import { careful } from '../maze/walkers.js';
import { buttonOf, components, expectRefusal, privateOf, publicOf, server } from '../support/server.js';

const LETTERS = { north: 'N', south: 'S', east: 'E', west: 'W' };
const FRENCH = { north: 'Nord', south: 'en bas', east: 'à droite', west: 'o' };

async function viewOf(s) {
  const { match } = await s.table();
  return match && !match.state.ending ? maze.rules.view(match.state, 0) : undefined;
}

const boards = (s) => s.discord.messages(s.channel).filter(({ attachments }) => attachments.length > 0);

test('a whole maze by buttons stays in one message, then is replayed and played again', async () => {
  const s = await server();
  await s.command(s.ann, 'maze start', { size: 'small', hp: 50 });
  const { id, content } = s.lastPublic();
  expect(content).toMatch(/The exit lies to the \*\*.*50 hit points · 0 steps/);
  const intrusion = () =>
    s.settled(
      s.discord.click(s.eve, s.lastPublic(), components(s.lastPublic()).find(({ disabled }) => !disabled).custom_id),
    );
  await expectRefusal(s, intrusion, /Ann|not (in|playing)/);

  for (let view = await viewOf(s); view; view = await viewOf(s)) {
    const board = s.lastPublic();
    const { doors } = view.rooms.find(({ x, y }) => x === view.path.at(-1).x && y === view.path.at(-1).y);
    for (const [direction, letter] of Object.entries(LETTERS)) {
      expect(Boolean(buttonOf(board, letter).disabled)).toBe(doors[direction] === 'locked');
    }
    const picture = await encodePng(maze.pictures.draw(view, { language: 'en', names: ['Ann'] }), 'maze');
    expect(await Promise.all(board.attachments.map(({ data }) => samePicture(data, picture)))).toEqual([true]);
    await s.click(s.ann, board, LETTERS[careful(view)]);
  }
  expect(s.discord.messages(s.channel, s.ann).map((message) => message.id)).toEqual([id]);
  const end = s.lastPublic();
  expect(end.content).toContain('Congratulations');
  expect(end.attachments[0].description).toContain('all 23 rooms');
  expect(components(end).map(({ label }) => label)).toEqual(['Play again', 'Review']);

  const [file] = privateOf(await s.command(s.ann, 'game export')).attachments;
  expect(file.data.toString()).toContain('Best path:');
  const [film] = publicOf(await s.command(s.eve, 'game replay')).attachments;
  expect([film.filename, film.data.toString('latin1', 0, 6)]).toEqual(['maze-replay.gif', 'GIF89a']);

  await s.click(s.ann, end, 'Play again');
  expect(await viewOf(s)).toMatchObject({ options: { size: 'small', hp: 50 }, path: [{ x: 0, y: 0 }] });
  expect(components(s.lastPublic()).length).toBe(4);
}, 60_000);

test('a whole maze by commands, in French and across a restart, keeps one board and the hero’s name as text', async () => {
  const s = await server({ locale: 'fr' });
  s.ann.locale = 'fr';
  await s.command(s.ann, 'maze start', { size: 'small', name: '**Zoé** @everyone' });
  await s.stop();
  await s.start();
  for (let view = await viewOf(s); view; view = await viewOf(s)) {
    await s.command(s.ann, 'maze go', { direction: FRENCH[careful(view)] });
    expect(s.discord.messages(s.channel).length).toBe(1);
    expect(boards(s)[0].content).toContain('\\*\\*Zoé\\*\\*');
  }
  expect(boards(s)[0].content).toContain('Félicitations');
  expect(s.discord.everPublic.flatMap(({ pinged }) => pinged)).toEqual([]);
}, 60_000);

test('open doors are suggested, wrong moves are refused in private, and giving up shows the maze', async () => {
  const s = await server();
  await s.command(s.ann, 'maze start');
  const { doors } = (await viewOf(s)).rooms[0];
  const open = Object.keys(doors).filter((direction) => doors[direction] !== 'locked');
  const suggested = async (member, typed) =>
    (await s.suggest(member, 'maze go', {}, 'direction', typed)).map(({ value }) => value).sort();
  expect(await suggested(s.ann, '')).toEqual(open.toSorted());
  expect(await suggested(s.ann, FRENCH[open[0]])).toEqual([open[0]]);
  expect(await suggested(s.eve, '')).toEqual([]);

  const go = (direction) => () => s.command(s.ann, 'maze go', { direction });
  await expectRefusal(s, go('sideways'), /not a direction/);
  await expectRefusal(s, go('north-east'), /one way at a time/);
  const here = (view) => view.rooms.find(({ x, y }) => x === view.path.at(-1).x && y === view.path.at(-1).y).doors;
  const lockedDoor = async () => Object.entries(here(await viewOf(s))).find(([, door]) => door === 'locked')?.[0];
  while (!(await lockedDoor())) await go(careful(await viewOf(s)))();
  await expectRefusal(s, go(await lockedDoor()), /door is locked/);

  await s.resign(s.ann);
  expect(boards(s).at(-1).attachments[0].description).toContain('all 36 rooms');
});
