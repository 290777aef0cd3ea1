import type { Random } from '../../../sdk/index.js';
import { distancesFrom } from './routes.js';
import { bearingOf, beyond, findAt, isTowards, OPPOSITE } from './spots.js';
import { DIRECTIONS, type Direction, type Maze, type Size, type Spot } from './types.js';

interface Plan {
  readonly columns: number;
  readonly rows: number;
  readonly gaps: number;
  /** The most rooms in each trap. */
  readonly traps: readonly number[];
  /** Passages beyond those that join the rooms up: they are the ways round a monster. */
  readonly loops: number;
  readonly shortcuts: number;
  /** Three kill the usual hero. */
  readonly monsters: number;
  /** The fewest steps to the exit without a shortcut. */
  readonly length: number;
}

const PLANS: Readonly<Record<Size, Plan>> = {
  small: { columns: 5, rows: 5, gaps: 2, traps: [2], loops: 4, shortcuts: 1, monsters: 3, length: 7 },
  medium: { columns: 7, rows: 6, gaps: 6, traps: [1, 3], loops: 6, shortcuts: 2, monsters: 5, length: 11 },
  large: { columns: 9, rows: 8, gaps: 11, traps: [1, 2, 4], loops: 11, shortcuts: 4, monsters: 8, length: 16 },
};

/** A room while it is being dug. */
interface Cell extends Spot {
  readonly sides: Side[];
  readonly open: Set<Direction>;
}

interface Side {
  readonly from: Cell;
  readonly direction: Direction;
  readonly to: Cell;
}

/** Digs until a maze has everything that its plan asks for, which takes a few tries. */
export function generate(size: Size, random: Random): Maze {
  for (;;) {
    const maze = dig(PLANS[size], random);
    if (maze) return maze;
  }
}

function dig(plan: Plan, random: Random): Maze | undefined {
  // The halls are the rooms outside the traps. Two-way doors join them all, so no shortcut strands the hero.
  const halls = new Set(gridOf(plan));
  for (let gap = 0; gap < plan.gaps; gap++) setAside(halls, [...halls], random);
  const traps = plan.traps.map((rooms) => digTrap(halls, rooms, random));
  const entrance = random.pick([...halls]);
  digPassages(halls, entrance, plan.loops, random);

  const fromEntrance = distancesFrom(entrance, cellsBehind);
  // An exit in a dead end hides no room, and so no monster, behind it.
  const exits = [...halls].filter((cell) => cell.open.size === 1 && (fromEntrance.get(cell) ?? 0) >= plan.length);
  if (exits.length === 0) return undefined;
  const exit = random.pick(exits);

  const monsters = placeMonsters(entrance, exit, plan.monsters, random);
  if (monsters.length < plan.monsters) return undefined;

  // A one-way door to a monster would let its growl reach the quiet way out.
  const walls = random
    .shuffled([...halls].flatMap(wallsOf))
    .filter(({ from, to }) => from !== exit && !monsters.includes(to));
  const shortcuts = shortcutsAmong(walls, exit).slice(0, plan.shortcuts);
  const trapDoors = traps.flatMap((trap) => walls.find(({ from, to }) => from !== entrance && trap.includes(to)) ?? []);
  if (shortcuts.length === 0 || trapDoors.length < traps.length) return undefined;

  for (const { from, direction } of [...shortcuts, ...trapDoors]) from.open.add(direction);
  return toMaze([...halls, ...traps.flat()], monsters, entrance, exit);
}

function gridOf({ columns, rows }: Plan): Cell[] {
  const cells = Array.from({ length: columns * rows }, (_, index): Cell => {
    return { x: index % columns, y: Math.floor(index / columns), sides: [], open: new Set() };
  });
  for (const from of cells) {
    for (const direction of DIRECTIONS) {
      const to = findAt(cells, beyond(from, direction));
      if (to) from.sides.push({ from, direction, to });
    }
  }
  return cells;
}

function cellsBeside(cell: Cell): Cell[] {
  return cell.sides.map(({ to }) => to);
}

function cellsBehind(cell: Cell): Cell[] {
  return cell.sides.filter(({ direction }) => cell.open.has(direction)).map(({ to }) => to);
}

function wallsOf(cell: Cell): Side[] {
  return cell.sides.filter(({ direction }) => !cell.open.has(direction));
}

function join({ from, direction, to }: Side): void {
  from.open.add(direction);
  to.open.add(OPPOSITE[direction]);
}

/** Takes one of the candidates out of the halls, unless each would cut them in two. */
function setAside(halls: Set<Cell>, candidates: readonly Cell[], random: Random): Cell | undefined {
  for (const cell of random.shuffled(candidates)) {
    if (!halls.delete(cell)) continue;
    const [first = cell] = halls;
    const joined = distancesFrom(first, (each) => cellsBeside(each).filter((other) => halls.has(other)));
    if (joined.size === halls.size) return cell;
    halls.add(cell);
  }
  return undefined;
}

function digTrap(halls: Set<Cell>, rooms: number, random: Random): Cell[] {
  const trap: Cell[] = [];
  while (trap.length < rooms) {
    const cell = setAside(halls, trap.length === 0 ? [...halls] : trap.flatMap(cellsBeside), random);
    if (!cell) break;
    cell.sides.filter(({ to }) => trap.includes(to)).forEach(join);
    trap.push(cell);
  }
  return trap;
}

function digPassages(halls: ReadonlySet<Cell>, entrance: Cell, loops: number, random: Random): void {
  const dug = [entrance];
  const onward = (cell: Cell): Side[] => cell.sides.filter(({ to }) => halls.has(to) && !dug.includes(to));
  while (dug.length < halls.size) {
    const growing = dug.filter((cell) => onward(cell).length > 0);
    // Mostly from the newest room, for corridors; now and then from any, for forks.
    const side = random.pick(onward(random.pick(random.below(4) === 0 ? growing : growing.slice(-1))));
    join(side);
    dug.push(side.to);
  }
  for (let loop = 0; loop < loops; loop++) {
    // Knocking through a wall with a short way round it would make a hall, not a choice.
    const side = random
      .shuffled(dug.flatMap(wallsOf))
      .find(({ from, to }) => (distancesFrom(from, cellsBehind).get(to) ?? 0) > 3);
    if (side) join(side);
  }
}

/** A shortcut follows the compass and saves steps, so a door that locks behind and leads away is always a trap. */
function shortcutsAmong(walls: readonly Side[], exit: Cell): Side[] {
  const toExit = distancesFrom(exit, cellsBehind);
  return walls.filter((side) => {
    const after = toExit.get(side.to);
    return (
      after !== undefined &&
      side.to !== exit &&
      isTowards(side.direction, bearingOf(side.from, exit)) &&
      (toExit.get(side.from) ?? 0) > after + 1
    );
  });
}

/**
 * Some way out stays beyond earshot of every monster, so care needs no luck. The first monster guards a quickest way,
 * so haste meets it. None is next door to another, so a fight is never followed by a blind one.
 */
function placeMonsters(entrance: Cell, exit: Cell, count: number, random: Random): Cell[] {
  const fromEntrance = distancesFrom(entrance, cellsBehind);
  const toExit = distancesFrom(exit, cellsBehind);
  const monsters: Cell[] = [];
  const suits = (cell: Cell): boolean => {
    const noisy = withinEarshot([...monsters, cell]);
    if (noisy.has(entrance) || withinEarshot(monsters).has(cell)) return false;
    return distancesFrom(entrance, (each) => cellsBehind(each).filter((next) => !noisy.has(next))).has(exit);
  };
  const cells = random.shuffled([...fromEntrance]);
  const guard = cells.find(([cell, steps]) => steps + (toExit.get(cell) ?? 0) === toExit.get(entrance) && suits(cell));
  if (!guard) return [];
  for (const [cell] of [guard, ...cells]) if (monsters.length < count && suits(cell)) monsters.push(cell);
  return monsters;
}

function withinEarshot(monsters: readonly Cell[]): Set<Cell> {
  return new Set([...monsters, ...monsters.flatMap(cellsBehind)]);
}

function toMaze(cells: readonly Cell[], monsters: readonly Cell[], entrance: Cell, exit: Cell): Maze {
  const spotOf = ({ x, y }: Cell): Spot => ({ x: x - entrance.x, y: y - entrance.y });
  const rooms = cells.map((cell) => ({
    ...spotOf(cell),
    open: DIRECTIONS.filter((direction) => cell.open.has(direction)),
    monster: monsters.includes(cell),
  }));
  return { rooms, exit: spotOf(exit) };
}
