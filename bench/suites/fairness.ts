import { blox } from '../../src/games/blox/index.js';
import { createJobs } from '../../src/jobs/index.js';
import { createLog } from '../../src/log.js';
import { type Level, ownView } from '../../src/sdk/contract.js';
import { firstState } from '../../src/sdk/replay.js';
import { median } from '../load/median.js';
import type { Row, Run } from '../suite.js';

const HARD_MOVES = 20;

export default async function* fairness({ full, seed }: Run): AsyncIterable<Row> {
  const jobs = await createJobs(undefined, createLog('silent'));
  /** Resolves to the time at which the computer has chosen the first move of a new game. */
  const think = async (member: string, level: Level, deal: string): Promise<number> => {
    const state = firstState(blox.rules, `${seed}/${deal}`, { phases: 4 });
    const view = ownView(blox.rules, state, blox.rules.waitingOn(state)[0] ?? 0);
    await jobs.run('think', { game: blox.id, rulesVersion: blox.rules.version, level, view, seed }, { member });
    return performance.now();
  };
  const flood = (round: string): Promise<number>[] =>
    Array.from({ length: HARD_MOVES }, (_, move) => think('busy', 'hard', `${round}/${move}`));
  try {
    // Starts every process, whose loading would count against the stranger.
    await Promise.all(flood('warm-up'));
    const rounds: { stranger: number; all: number }[] = [];
    while (rounds.length < (full ? 9 : 3)) {
      const start = performance.now();
      const hard = Promise.all(flood(String(rounds.length)));
      const stranger = (await think('stranger', 'easy', 'stranger')) - start;
      rounds.push({ stranger, all: Math.max(...(await hard)) - start });
    }
    const ms = (side: 'stranger' | 'all'): string => median(rounds.map((round) => round[side])).toFixed(0);
    yield {
      measure: `An easy move’s wait, of another’s ${HARD_MOVES} hard moves`,
      value: median(rounds.map(({ stranger, all }) => (100 * stranger) / all)),
      unit: '%',
      atMost: 30,
      detail: `${ms('stranger')} ms against ${ms('all')} ms in Blox; medians of ${rounds.length} rounds`,
    };
  } finally {
    await jobs.close();
  }
}
