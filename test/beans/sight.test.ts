import { describe, expect, it } from 'vitest';
import { Cube, cellAt } from '../../src/beans/engine/world.js';
import { Random } from '../../src/sdk/random.js';
import { scenario } from './scenario.js';

const sees = (drawing: string, x: number, y: number, z: number) =>
  scenario(drawing, { side: 10 }).simulation.sees(0, x, y, z);

/** Clips the line from the origin against the open cube around `cell`; equal fractions give equal doubles. */
function crosses(end: number[], cell: number[]): boolean {
  let [enter, leave] = [0, 1];
  for (const [axis, length] of end.entries()) {
    const walls = [(cell[axis] - 0.5) / length, (cell[axis] + 0.5) / length];
    enter = Math.max(enter, Math.min(...walls));
    leave = Math.min(leave, Math.max(...walls));
  }
  return enter < leave;
}

describe('sight', () => {
  it('reaches 7 cells on each axis, inside the world', () => {
    expect([sees('a', 0, 0, 0), sees('a', 7, 7, 7)]).toEqual([true, true]);
    for (const [x, y, z] of [
      [8, 0, 0],
      [0, 8, 0],
      [0, 0, 8],
      [-1, 0, 0],
      [0, 0, -1],
      [2 ** 40, 0, 0],
    ]) {
      expect(sees('a', x, y, z)).toBe(false);
    }
  });

  it.each([...'RSCWx'])('shows %s and nothing behind it', (cube) => {
    expect([sees(`a ${cube}`, 1, 0, 0), sees(`a ${cube}`, 2, 0, 0)]).toEqual([true, false]);
  });

  it('passes edges and corners', () => {
    expect(sees('a R / R .', 2, 2, 0)).toBe(true);
    expect(sees('aR RR / RR R', 2, 2, 2)).toBe(true);
  });

  it('probes the cubes that could be carried', () => {
    const depths = (column: string) => [...column].map((_, z) => Number(sees(column, 0, 0, z))).join('');
    expect(['RRSSCa', 'R.SSa', 'WWSa', 'RSS.a'].map(depths)).toEqual(['011111', '00111', '0011', '00111']);
  });

  it('agrees with geometry on every line', () => {
    const span = Array.from({ length: 15 }, (_, index) => index - 7);
    const offsets = span.flatMap((x) => span.flatMap((y) => span.map((z) => [x, y, z])));
    for (let round = 0; round < 12; round++) {
      const { world, simulation } = scenario(`${'. / '.repeat(7)}${'. '.repeat(7)}.......a`, { side: 15 });
      const rocks = new Random('sight', round).shuffled(offsets.filter(([x, y]) => x !== 0 || y !== 0)).slice(0, 150);
      for (const [x, y, z] of rocks) world.cubes[cellAt(world, x + 7, y + 7, z + 7)] = Cube.ROCK;
      const wrong = offsets.filter((end) => {
        const hidden = rocks.some((rock) => rock !== end && crosses(end, rock));
        return simulation.sees(0, end[0] + 7, end[1] + 7, end[2] + 7) === hidden;
      });
      expect(wrong).toEqual([]);
    }
  });

  it('describes what it sees, through water, and gives null for the rest', () => {
    const { world, simulation } = scenario('Pa .y R / WW . .P', { sower: 2 });
    world.wells[0].owner = 1;
    world.water[cellAt(world, 1, 1, 1)] = 84;
    const at = (x: number, y: number, z: number) =>
      (['cubeAt', 'waterAt', 'breedAt', 'idAt', 'cultureAt'] as const).map((call) => simulation[call](0, x, y, z));
    expect(at(0, 0, 1)).toEqual([Cube.SPHERE, expect.any(Number), 0, 0, -1]);
    expect(at(1, 0, 1)).toEqual([Cube.SPHERE, expect.any(Number), 1, 1, -1]);
    expect(at(0, 0, 0)).toEqual([Cube.COTTON, 0, 2, -1, 0]);
    expect(at(0, 1, 1)).toEqual([Cube.WELL, 0, 1, -1, -1]);
    expect(at(1, 1, 1)).toEqual([Cube.EMPTY, 84, -1, -1, -1]);
    expect(at(2, 2, 1)[0]).toBe(Cube.EMPTY);
    expect(at(2, 0, 1)).toEqual([null, null, null, null, null]);
  });
});
