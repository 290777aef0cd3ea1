import { describe, expect, it } from 'vitest';
import { cellAt, NONE, scoresOf } from '../../src/beans/engine/world.js';
import { DOWN, EAST, give, harvest, move, plant, STAY, scenario, send, UP, WEST } from './scenario.js';

const holding = (beans: Record<string, number>) => ({
  spheres: Object.fromEntries(Object.entries(beans).map(([name, count]) => [name, { beans: count }])),
});
const SEEDS = Array.from({ length: 20 }, (_, index) => `seed ${index}`);

describe('a harvest', () => {
  it.each([
    ['its own', 0, 2],
    ['a wild', NONE, 4],
    ['a rival', 1, 8],
  ])('of %s plant takes its time', (_, sower, turns) => {
    const scene = scenario('Pa', { sower }).step({ a: harvest }, turns - 1);
    expect([scene.draw(), scene.spheres.a.beans, scene.success('a')]).toEqual(['Pa', 0, true]);
    scene.step({ a: harvest });
    expect([scene.draw(), scene.spheres.a.beans, scene.success('a')]).toEqual(['Ca', 1, true]);
  });

  it('needs its turns in a row', () => {
    const scene = scenario('Pa').step({ a: harvest }, 3).step().step({ a: harvest }, 3);
    expect(scene.spheres.a.beans).toBe(0);
    expect(scene.step({ a: harvest }).spheres.a.beans).toBe(1);
  });

  it('starts again when a rival is adjacent', () => {
    const scene = scenario('Pa R Rx').step({ a: harvest }, 2);
    scene.step({ a: harvest, x: move(WEST) }).step({ a: harvest, x: move(EAST) });
    expect([scene.events(), scene.success('a')]).toEqual([['a harvest-interrupted'], false]);
    expect(scene.step({ a: harvest }, 3).spheres.a.beans).toBe(0);
    expect(scene.step({ a: harvest }).spheres.a.beans).toBe(1);
  });

  it('minds neither a friend nor a rival on the diagonal', () => {
    expect(scenario('Pa Rbx').step({ a: harvest }, 4).spheres.a.beans).toBe(1);
  });

  it('fails with 10 beans, with no plant, and on an unripe one', () => {
    const scene = scenario('Pa Cb Cc', holding({ a: 10 }));
    scene.world.growth[cellAt(scene.world, 2, 0, 0)] = 30;
    scene.step({ a: harvest, b: harvest, c: harvest }, 8);
    expect(scene.world.spheres.map(({ beans }) => beans)).toEqual([10, 0, 0]);
    expect(scene.names.map(scene.success)).toEqual([false, false, false]);
  });
});

describe('planting', () => {
  it('turns a bean into three seeds', () => {
    const scene = scenario('Cx C C C .', holding({ x: 2 }));
    const stock = [0, 1, 2, 3].map(() => {
      scene.step({ x: plant }).step({ x: move(EAST) });
      return `${scene.spheres.x.beans} ${scene.spheres.x.seeds}`;
    });
    expect(stock).toEqual(['1 2', '1 1', '1 0', '0 2']);
    expect([0, 1, 2, 3].map((x) => scene.world.sower[cellAt(scene.world, x, 0, 0)])).toEqual([1, 1, 1, 1]);
  });

  it.each([
    ['Pa', 1],
    ['Sa', 1],
    ['C.a', 1],
    ['a', 1],
    ['Ca', 0],
  ])('fails and spends nothing on %s with %i beans', (column, beans) => {
    const scene = scenario(column, holding({ a: beans })).step({ a: plant });
    expect([scene.success('a'), scene.spheres.a.beans, scene.spheres.a.seeds]).toEqual([false, beans, 0]);
  });
});

describe('a gift', () => {
  it.each([
    ['goes through', give(EAST, 2), 0, 2, true],
    ['is cut to what the giver has', give(EAST, 2 ** 40), 0, 5, false],
    ['is cut to what the receiver can hold', give(EAST, 5), 7, 3, false],
    ['takes nothing back', give(EAST, -3), 7, 0, false],
    ['needs a receiver', give(UP, 1), 0, 0, false],
    ['stays in the world', give(WEST, 1), 0, 0, false],
    ['is not for oneself', give(STAY, 1), 0, 0, false],
    ['does not reach far', give([2, 0, 0], 1), 0, 0, false],
  ])('%s', (_, wish, held, given, success) => {
    const scene = scenario('a x W', holding({ a: 5, x: held })).step({ a: wish });
    const { a, x } = scene.spheres;
    expect([a.beans, x.beans, scene.success('a')]).toEqual([5 - given, held + given, success]);
  });

  it('cannot be passed on in the same turn', () => {
    const scene = scenario('a b c', holding({ c: 4 })).step({ c: give(WEST, 4), b: give(WEST, 4) });
    expect(scene.world.spheres.map(({ beans }) => beans)).toEqual([0, 4, 0]);
  });

  it('shares the room with other gifts, the odd bean by lot', () => {
    const outcomes = SEEDS.map((seed) => {
      const scene = scenario('a b c', { seed, ...holding({ a: 9, b: 5, c: 9 }) });
      scene.step({ a: give(EAST, 9), c: give(WEST, 4) });
      return scene.world.spheres.map(({ beans }) => beans).join();
    });
    expect(new Set(outcomes)).toEqual(new Set(['6,10,7', '7,10,6']));
  });

  it('comes after the receiver’s harvest', () => {
    const scene = scenario('Pa Rb', { sower: 0, ...holding({ a: 8, b: 5 }) }).step({ a: harvest });
    scene.step({ a: harvest, b: give(WEST, 5) });
    expect([scene.spheres.a.beans, scene.spheres.b.beans]).toEqual([10, 4]);
  });
});

describe('a well', () => {
  it('belongs for good to the first giver, and takes anyone’s beans', () => {
    const scene = scenario('WWa x', holding({ a: 1, x: 10 })).step({ a: give(DOWN, 1) });
    expect(scene.simulation.publicMessages()).toEqual([{ event: 'well-claimed', people: 0, id: 0, pos: [0, 0, 2] }]);
    scene.step({ x: give(WEST, 10) });
    expect([scoresOf(scene.world), scene.events()]).toEqual([[11, 0, 0], []]);
  });

  it('is not claimed by empty hands', () => {
    const scene = scenario('Wa').step({ a: give(DOWN, 1) });
    expect([scene.world.wells[0].owner, scene.events()]).toEqual([NONE, []]);
  });

  it('goes to the larger real gift, with both', () => {
    const scene = scenario('a W x', holding({ a: 2, x: 3 })).step({ a: give(EAST, 9), x: give(WEST, 3) });
    expect(scoresOf(scene.world)).toEqual([0, 5, 0]);
  });

  it('goes by a lot that follows the seed and not the numbering', () => {
    const winners = (peoples: string[]) =>
      SEEDS.map((seed) => {
        const scene = scenario('a W x', { seed, peoples, ...holding({ a: 2, x: 2 }) });
        return peoples[scene.step({ a: give(EAST, 2), x: give(WEST, 2) }).world.wells[0].owner];
      });
    expect(new Set(winners(['a', 'x']))).toEqual(new Set('ax'));
    expect(winners(['x', 'a'])).toEqual(winners(['a', 'x']));
  });
});

describe('a message', () => {
  it('reaches its own people on the next turn only', () => {
    const scene = scenario('a b x').step({ a: send([1]), b: send([2, 255]), x: send([3]) });
    const heard = () => [0, 1, 2].map((people) => scene.simulation.privateMessages(people));
    expect([heard(), scene.success('b')]).toEqual([[[[2, 255], [1]], [[3]], []], true]);
    scene.step();
    expect(heard()).toEqual([[], [], []]);
  });

  it('is not sent by a blocked sphere', () => {
    const { simulation } = scenario('aS').step({ a: send([1]) });
    expect(simulation.privateMessages(0)).toEqual([]);
  });
});
