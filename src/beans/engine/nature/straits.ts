import { SEA_LEVEL } from '../constants.js';
import { Cube } from '../world.js';
import { distanceToEdge } from './layout.js';
import type { Ground } from './terrain.js';

const FAR = 1 << 20;

/** Joins every lagoon to the sea by its shortest ways: cut off, it would fill with rain and drown its shores. */
export function digStraits(terrain: readonly Ground[], side: number, canDig: (ground: Ground) => boolean): void {
  const isWet = (ground: Ground): boolean => ground.top < SEA_LEVEL;
  const open = terrain.map((ground) => isWet(ground) || canDig(ground));
  const edge = terrain.map((ground) => isWet(ground) && distanceToEdge(ground, side) === 0);
  for (;;) {
    const wet = terrain.map(isWet);
    const sea = stepsFrom(edge, wet, side).map((steps) => steps < FAR);
    const lagoons = wet.map((isUnder, column) => isUnder && !sea[column]);
    const fromLagoon = stepsFrom(lagoons, open, side);
    const lengths = stepsFrom(sea, open, side).map((steps, column) => steps + (fromLagoon[column] ?? FAR));
    const shortest = lengths.reduce((one, other) => Math.min(one, other));
    if (shortest >= FAR) return;
    terrain.forEach((ground, column) => {
      if (lengths[column] !== shortest || isWet(ground)) return;
      ground.top = SEA_LEVEL - 1;
      ground.cover = Cube.SAND;
    });
  }
}

function stepsFrom(starts: readonly boolean[], open: readonly boolean[], side: number): number[] {
  const steps = starts.map((isStart): number => (isStart ? 0 : FAR));
  const frontier = [...starts.keys()].filter((column) => starts[column]);
  const reach = (column: number, from: number): void => {
    if (!open[column] || steps[column] !== FAR) return;
    steps[column] = (steps[from] ?? 0) + 1;
    frontier.push(column);
  };
  for (const column of frontier) {
    if (column % side > 0) reach(column - 1, column);
    if (column % side < side - 1) reach(column + 1, column);
    if (column >= side) reach(column - side, column);
    if (column + side < steps.length) reach(column + side, column);
  }
  return steps;
}
