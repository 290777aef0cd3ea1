import { describe, expect, it } from 'vitest';
import { cellAt } from '../../src/beans/engine/world.js';
import { DOWN, EAST, harvest, move, STAY, scenario, send, UP, WEST } from './scenario.js';

describe('gravity', () => {
  it('drops each stack by one cell a turn until it lands', () => {
    const scene = scenario('R..SC.R');
    expect([1, 2, 3, 4].map(() => scene.step().draw())).toEqual(['R.SC.R', 'RSC.R', 'RSCR', 'RSCR']);
  });

  it('leaves wells and flying spheres where they are', () => {
    expect(scenario('WW.S ...a').step({}, 3).draw()).toBe('WWS ...a');
  });

  it('keeps pulling a dropped load after its sphere has gone', () => {
    const scene = scenario('RRRSa . .').step({ a: move(EAST, 1) });
    expect(scene.step({ a: move(EAST) }).draw()).toBe('RRR ..S ....a');
    expect(scene.step({}, 2).draw()).toBe('RRR S ....a');
  });

  it('lets a move take a cell before a fall does', () => {
    const scene = scenario('Ra R.S').step({ a: move(EAST) });
    expect(scene.draw()).toBe('R RaS');
  });
});

describe('a move', () => {
  it.each([
    ['level', 'Ra .', move(EAST), 'R .a', true],
    ['up with a load', 'RSCa', move(UP, 2), 'R.SCa', true],
    ['down with a load', 'R.SCa', move(DOWN, 2), 'RSCa', true],
    ['with a plant', 'RPa .', move(EAST, 1), 'R .Pa', true],
    ['staying with a load', 'R.Sa', move(STAY, 1), 'R.Sa', true],
    ['with four cubes at most', 'RRSSCa .', move(EAST, 2 ** 40), 'R .RSSCa', false],
    ['with no cube beyond a gap', 'R.Sa .', move(EAST, 2), 'R ..Sa', false],
    ['with no well', 'WSa .', move(EAST, 2), 'W .Sa', false],
    ['with a negative load', 'Sa .', move(EAST, -1), 'S .a', false],
    ['to a far target', 'R.Sa . .', move([2, 0, 0], 1), 'R.Sa . .', false],
    ['to a diagonal target', 'Ra .', move([1, 0, 1]), 'Ra .', false],
    ['into a cube', 'Ra RR', move(EAST), 'Ra RR', false],
    ['whose load meets a cube', '.Sa RR', move(EAST, 1), '.Sa RR', false],
    ['out of the side', 'Ra', move(WEST), 'Ra', false],
    ['through the floor', 'a', move(DOWN), 'a', false],
    ['with its load through the floor', '. Sa', move(DOWN, 1), '. Sa', false],
    ['through the ceiling', `${'.'.repeat(20)}a .`, move(UP), `${'.'.repeat(20)}a .`, false],
  ])('%s', (_, before, wish, after, success) => {
    const scene = scenario(before).step({ a: wish });
    expect([scene.draw(), scene.success('a')]).toEqual([after, success]);
  });

  it('carries the water of its cotton', () => {
    const scene = scenario('RRRRRRRRCa . .');
    scene.world.water[cellAt(scene.world, 0, 0, 8)] = 40;
    scene.step({ a: move(EAST, 1) });
    expect(scene.world.water[cellAt(scene.world, 1, 0, 8)]).toBe(40);
  });

  it('drops its load on any other action', () => {
    for (const wish of [undefined, harvest, send([1])]) expect(scenario('R.Sa').step({ a: wish }).draw()).toBe('RS.a');
  });

  it('cannot enter a cell that is being left', () => {
    const scene = scenario('a b .').step({ a: move(EAST), b: move(EAST) });
    expect(scene.draw()).toBe('a . b');
  });

  it('fails for both when two want a cell, even for a load', () => {
    const scene = scenario('RSa . Rx').step({ a: move(EAST, 1), x: move(WEST) });
    expect([scene.draw(), scene.success('a'), scene.success('x')]).toEqual(['RSa . Rx', false, false]);
  });

  it('is not stopped by a rival whose move is impossible', () => {
    const scene = scenario('Sa R Rx').step({ a: move(EAST, 1), x: move(WEST) });
    expect(scene.draw()).toBe('Sa Rx R');
  });
});

describe('energy', () => {
  it.each([...[1, 2, 4, 8, 16].entries()])('with %i cubes, costs %i on the level', (load, cost) => {
    const spent = (by) => 64 - scenario('..SSSSa').step({ a: move(by, load) }).spheres.a.energy;
    expect([EAST, STAY, UP, DOWN, WEST].map(spent)).toEqual([cost, cost, 2 * cost, 0, cost]);
  });

  it('is charged for the cubes lifted, not those asked for', () => {
    expect(scenario('..Sa').step({ a: move(EAST, 4) }).spheres.a.energy).toBe(62);
  });

  it('costs 1 for any other action', () => {
    for (const wish of [undefined, harvest, send([])]) {
      expect(scenario('..a').step({ a: wish }).spheres.a.energy).toBe(63);
    }
  });

  it.each([
    ['RSa', 0, 64],
    ['RSa', 1, 64],
    ['Wxa', 0, 64],
    ['a', 0, 64],
    ['R.Sa', 1, 8],
    ['.xSa', 0, 9],
  ])('on %s carrying %i, goes from 10 to %i', (column, load, energy) => {
    const scene = scenario(column, { spheres: { a: { energy: 10 } } }).step({ a: move(STAY, load) });
    expect(scene.spheres.a.energy).toBe(energy);
  });

  it('when short, drops the load and sinks a cell', () => {
    const scene = scenario('R..Sa .', { spheres: { a: { energy: 1 } } }).step({ a: move(EAST, 1) });
    expect([scene.draw(), scene.success('a'), scene.spheres.a.energy]).toEqual(['R.Sa .', false, 1]);
  });

  it('when short, captures nobody', () => {
    const scene = scenario('.xa .', { spheres: { a: { energy: 1 } } }).step({ a: move(STAY, 1), x: move(EAST) });
    expect([scene.draw(), scene.events()]).toEqual(['.a .x', []]);
  });
});

describe('blocking and capture', () => {
  it('sinks a sphere under a loose cube, and says so on each turn until it is freed', () => {
    const scene = scenario('R..aS ....b');
    expect(scene.step({ a: move(EAST), b: move(DOWN) }).draw()).toBe('R.aS ...b');
    expect(scene.simulation.publicMessages()).toEqual([{ event: 'blocked', people: 0, id: 0, pos: [0, 0, 3] }]);
    scene.step({ a: move(EAST) }).step({ a: move(EAST), b: move(WEST) });
    expect([scene.draw(), scene.events(), scene.success('a')]).toEqual(['RaSb .', ['a blocked'], false]);
    scene.step({ a: move(EAST), b: move(UP, 1) });
    expect([scene.draw(), scene.events()]).toEqual(['R..Sb .a', []]);
  });

  it('blocks under a sphere only if that one wants to go down', () => {
    const pressed = scenario('..ax .').step({ a: move(EAST), x: move(DOWN) });
    expect([pressed.draw(), pressed.events()]).toEqual(['.a.x .', ['a blocked']]);
    const free = scenario('..ax .').step({ a: move(EAST) });
    expect(free.draw()).toBe('...x ..a');
  });

  it('ignores the wishes of a blocked sphere, which drops its load', () => {
    const scene = scenario('..axS .').step({ a: move(EAST), x: move(DOWN, 1) });
    expect([scene.draw(), scene.events()]).toEqual(['..xS ..a', ['x blocked']]);
  });

  it('carries off a captive, which drops its own load', () => {
    const scene = scenario('..Sxa .').step({ a: move(EAST, 1), x: move(STAY, 1) });
    expect([scene.draw(), scene.events(), scene.success('x')]).toEqual(['.S ...xa', ['x captive'], false]);
    expect(scene.spheres.x.energy).toBe(64);
  });

  it('holds a captive even if the move fails', () => {
    const scene = scenario('..xa .').step({ a: move(WEST, 1), x: move(EAST) });
    expect([scene.draw(), scene.events()]).toEqual(['..xa .', ['x captive']]);
  });

  it('settles a column from the top down', () => {
    const scene = scenario('.bxa .').step({ a: move(STAY, 1), x: move(STAY, 1), b: move(EAST) });
    expect([scene.draw(), scene.events()]).toEqual(['..xa .b', ['x captive']]);
  });
});
