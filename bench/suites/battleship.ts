import { aim } from '../../src/games/battleship/computer/index.js';
import { randomFleet } from '../../src/games/battleship/rules/fleet.js';
import type { Shot } from '../../src/games/battleship/rules/types.js';
import type { Level } from '../../src/sdk/contract.js';
import { Random } from '../../src/sdk/random.js';
import { cpuMilliseconds, mean } from '../statistics.js';
import type { Row, Run } from '../suite.js';

/** Every shot that `level` takes to sink `fleet`. */
export function sink(fleet: readonly (readonly number[])[], level: Level, named: boolean, random: Random): Shot[] {
  const shots: Shot[] = [];
  const afloat = new Set(fleet.flat());
  while (afloat.size > 0) {
    const at = aim(level, shots, random, 1);
    if (shots.some((shot) => shot.at === at)) throw new Error(`${level} fired twice at square ${at}`);
    afloat.delete(at);
    const ship = fleet.find((squares) => squares.includes(at));
    if (!ship) shots.push({ at, answer: 'miss' });
    else if (ship.some((square) => afloat.has(square))) shots.push({ at, answer: 'hit' });
    else shots.push({ at, answer: 'sunk', ...(named && { length: ship.length }) });
  }
  return shots;
}

export default function* battleship({ full, seed }: Run): Iterable<Row> {
  const fleets = Array.from({ length: full ? 4000 : 400 }, (_, index) =>
    randomFleet(new Random(seed, `fleet ${index}`)),
  );
  for (const level of ['hard', 'normal', 'easy'] as const) {
    for (const named of [true, false]) {
      const random = new Random(seed, `${level} ${named}`);
      const started = cpuMilliseconds();
      const shots = mean(fleets.map((fleet) => sink(fleet, level, named, random).length));
      const pace = (cpuMilliseconds() - started) / (shots.value * fleets.length);
      yield {
        measure: `Battleship: ${level}, sunk ships ${named ? 'named' : 'not named'}`,
        ...shots,
        unit: 'shots',
        ...(level === 'hard' && { atMost: named ? 44.6 : 46 }),
        detail: `${fleets.length} random fleets, ${Number(pace.toPrecision(2))} ms a shot`,
      };
    }
  }
}
