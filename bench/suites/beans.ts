import { MAX_PEOPLES, SPHERES_PER_PEOPLE, TURN_BUDGET, TURNS } from '../../src/beans/engine/constants.js';
import type { ContestResult, Size } from '../../src/beans/engine/contract.js';
import { playContest } from '../../src/beans/engine/match/index.js';
import { shipped } from '../../src/beans/engine/programs.js';
import { proportion } from '../statistics.js';
import type { Row, Run } from '../suite.js';

/** What the contest of 2000 gave a people for a turn. */
const ALLOWANCE_MS = 500;
const DUELS = 20;

/** Loop bodies, with the steps that one round of each takes. */
const SPENDERS = {
  loops: { body: 'cells[i % 1000] = (cells[(i * 7) % 1000] + Math.abs(i - x)) & 255;', steps: 3 },
  'API calls': { body: 'getCubeAtPos(x + 7, y + 6, z + 5);', steps: 18 },
} as const;

/** A program that takes the whole budget on every turn. */
function spender({ body, steps }: { body: string; steps: number }): string {
  const rounds = Math.floor(TURN_BUDGET / SPHERES_PER_PEOPLE / steps);
  return `const cells = new Array(1000).fill(1);
    function getClientName() { return 'Spender'; }
    function initGame() {}
    function playTurn() { const [x, y, z] = getPos(); for (let i = 0; i < ${rounds}; i++) { ${body} } }`;
}

/** An inert people takes no time and scores nothing, so it would spoil any of these figures. */
async function timed(
  seed: string,
  size: Size,
  sources: readonly string[],
): Promise<ContestResult & { seconds: number }> {
  const started = performance.now();
  const result = await playContest({ seed, size, turns: TURNS, entrants: sources.map((source) => ({ source })) });
  const inert = result.peoples.find((people) => people.inert);
  if (inert) throw new Error(`${inert.name} went inert with seed ${seed}: ${inert.log.at(-1)}`);
  return { ...result, seconds: (performance.now() - started) / 1000 };
}

async function speed(seed: string, size: Size, peoples: number, atLeast: number): Promise<Row> {
  const { seconds } = await timed(seed, size, new Array<string>(peoples).fill(shipped('house')));
  const allowed = (peoples * TURNS * ALLOWANCE_MS) / 1000;
  return {
    measure: `Beans: ${size} map, ${peoples} peoples, against the allowance`,
    value: allowed / seconds,
    unit: '×',
    atLeast,
    detail: `${seconds.toFixed(1)} s by the clock against ${allowed} s, ${TURNS} turns, house in every seat, none inert`,
  };
}

async function houseAgainstStarter(seed: string): Promise<Row> {
  let [wins, houseBeans, starterBeans] = [0, 0, 0];
  for (let index = 0; index < DUELS; index++) {
    const seat = index % 2;
    const sources = [0, 1].map((people) => shipped(people === seat ? 'house' : 'starter'));
    const { peoples } = await timed(`${seed}/${index >> 1}`, 'small', sources);
    const [house, starter] = [peoples[seat]?.score ?? 0, peoples[1 - seat]?.score ?? 0];
    wins += Number(house > starter);
    houseBeans += house;
    starterBeans += starter;
  }
  return {
    measure: 'Beans: house against starter',
    ...proportion(wins, DUELS),
    unit: '%',
    atLeast: 90,
    detail: `${wins} won of ${DUELS}, sides swapped, ${Math.round(houseBeans / DUELS)} beans to ${Math.round(starterBeans / DUELS)} on average`,
  };
}

export default async function* beans({ full, seed }: Run): AsyncIterable<Row> {
  yield await speed(seed, 'small', 2, 30);
  yield await speed(seed, 'full', MAX_PEOPLES, 15);
  yield {
    measure: `Beans: full map, ${MAX_PEOPLES} peoples, peak memory`,
    value: process.resourceUsage().maxRSS / 1024,
    unit: 'MiB',
    atMost: 1024,
    detail: 'the most that this whole process has held so far',
  };
  if (!full) return;
  yield await houseAgainstStarter(seed);
  for (const [name, work] of Object.entries(SPENDERS)) {
    const { seconds } = await timed(seed, 'full', new Array<string>(MAX_PEOPLES).fill(spender(work)));
    yield {
      measure: `Beans: the whole budget spent on ${name}`,
      value: seconds / 60,
      unit: 'min',
      atMost: 10,
      detail: `full map, ${MAX_PEOPLES} peoples, ${TURNS} turns of ${TURN_BUDGET} steps, none inert`,
    };
  }
}
