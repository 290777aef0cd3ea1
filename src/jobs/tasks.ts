import type { Progress } from '../beans/engine/contract.js';
import type { GameFiles, Input, Job, Output, Tasks } from './types.js';

type Task<Name extends keyof Tasks> = (
  input: Input<Name>,
  onProgress: Progress,
  gameFiles: GameFiles | undefined,
) => Output<Name> | Promise<Output<Name>>;

/** Loaded on first use, so that a process pays only for the tasks that it runs. */
const TASKS: { readonly [Name in keyof Tasks]: () => Promise<Task<Name>> } = {
  contest: async () => (await import('../beans/engine/match/index.js')).playContest,
  pairing: async () => (await import('../beans/engine/match/index.js')).playContest,
  trial: async () => {
    const { tryProgram } = await import('../beans/engine/match/index.js');
    return ({ source, language }) => tryProgram(source, language);
  },
  think: async () => (await import('./game-tasks.js')).think,
  review: async () => (await import('./game-tasks.js')).review,
  replay: async () => (await import('./game-tasks.js')).filmReplay,
};

export async function runTask<Name extends keyof Tasks>(job: Job<Name>): Promise<Output<Name>> {
  const { name, input, gameFiles } = job;
  const task: Task<Name> = await TASKS[name]();
  // The pool's channel carries it to whoever asked.
  return task(input, (progress) => process.send?.({ progress }), gameFiles);
}
