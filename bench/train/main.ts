import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { Command } from 'commander';
import { HIDDEN, WEIGHT_COUNT, WEIGHT_SCALE } from '../../src/games/blox/computer/network.js';
import { parseCount } from '../parse-count.js';
import { cpuMilliseconds } from '../statistics.js';
import { type Checkpoint, firstCheckpoint, GAMES_A_ROUND, Learner, type Plan } from './learner.js';

const ROUNDS_A_CHECKPOINT = 20;

const program = new Command('npm run train --')
  .description("Learns the weights of Blox's evaluator by self-play. The defaults give the shipped weights.")
  .option('--seed <text>', 'decides the first weights and every game', 'tourelle')
  .option('--rounds <number>', `of ${GAMES_A_ROUND} games each`, parseCount, 800)
  .option('--checkpoint <file>', 'where an unfinished run is kept, and resumed from', 'data/blox-training.json')
  .option('--out <file>', 'where the weights go', 'src/games/blox/computer/weights.ts')
  .parse();
const { seed, rounds, checkpoint, out } = program.opts<Plan & { checkpoint: string; out: string }>();

function resume(): Checkpoint {
  const refuse = (cause: string): never =>
    program.error(`${checkpoint} ${cause}. Delete it, or name another file with --checkpoint.`);
  let saved: Checkpoint | null;
  try {
    saved = JSON.parse(readFileSync(checkpoint, 'utf8'));
  } catch {
    return refuse('cannot be read as a checkpoint');
  }
  if (saved?.weights?.length !== WEIGHT_COUNT) return refuse('is not a checkpoint of this network');
  if (saved.seed !== seed || saved.rounds !== rounds)
    return refuse(`belongs to a run with --seed ${saved.seed} --rounds ${saved.rounds}`);
  console.log(`Resuming after round ${saved.done}`);
  return saved;
}

/** By renaming, so that a run that is stopped never leaves half a file. */
function save(file: string, text: string): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.part`, text);
  renameSync(`${file}.part`, file);
}

function weightsFile(weights: readonly number[]): string {
  const whole = weights.map((weight) => Math.round(weight * WEIGHT_SCALE));
  const lines = [];
  for (let at = 0; at < whole.length; at += HIDDEN) lines.push(whole.slice(at, at + HIDDEN).join(' '));
  const origin = `// Written by \`npm run train\`, with seed ${JSON.stringify(seed)} and ${rounds} rounds. network.ts gives the layout.`;
  return `${origin}\nexport const WEIGHTS: string = \`\n${lines.join('\n')}\n\`;\n`;
}

const learner = new Learner(existsSync(checkpoint) ? resume() : firstCheckpoint({ seed, rounds }));
const first = learner.done;
while (learner.done < rounds) {
  const error = learner.round();
  if (learner.done % ROUNDS_A_CHECKPOINT > 0 && learner.done < rounds) continue;
  save(checkpoint, JSON.stringify(learner.checkpoint()));
  const seconds = cpuMilliseconds() / 1000;
  const left = (seconds / (learner.done - first)) * (rounds - learner.done);
  const time = `${seconds.toFixed(0)} s of processor time, about ${left.toFixed(0)} s to go`;
  console.log(`Round ${learner.done} of ${rounds}: the margin errs by ${error.toFixed(2)} points; ${time}`);
}
save(out, weightsFile(learner.checkpoint().weights));
rmSync(checkpoint);
console.log(`Wrote ${out}`);
