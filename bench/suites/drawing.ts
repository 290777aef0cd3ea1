import { setImmediate } from 'node:timers/promises';
import { createCanvas, loadBackend } from '../../src/drawing/backend.js';
import { encodePng } from '../../src/drawing/encode/png.js';
import type { Picture } from '../../src/drawing/picture.js';
import { withoutCaches } from '../../src/drawing/sprites.js';
import { blox } from '../../src/games/blox/index.js';
import { playBlox } from '../blox-games.js';
import { cpuMilliseconds, mean } from '../statistics.js';
import type { Row, Run } from '../suite.js';

const KINDS = ['board', 'private picture'] as const;
const WARM_UP_GAMES = 2;
/** Drawing afresh is slow and costs the same at each turn, so it is sampled. */
const AFRESH_EVERY = 30;

interface Tally {
  readonly ours: number[];
  readonly afresh: number[];
  largest: number;
}

function afresh(picture: Picture): Buffer {
  const canvas = createCanvas(picture.width, picture.height);
  withoutCaches(() => picture.paint(canvas.getContext('2d')));
  return canvas.toBuffer('image/png');
}

async function timed(times: number[], encode: () => Buffer | Promise<Buffer>): Promise<number> {
  const started = cpuMilliseconds();
  const { length } = await encode();
  await setImmediate();
  times.push(cpuMilliseconds() - started);
  return length;
}

/** Every game is new, and so are its players' names: no picture is drawn twice. */
async function drawGames(seed: string, games: number): Promise<Record<(typeof KINDS)[number], Tally>> {
  const tally = (): Tally => ({ ours: [], afresh: [], largest: 0 });
  const tallies = { board: tally(), 'private picture': tally() };
  for (let game = 0; game < games; game++) {
    const names = [`Ann ${games}.${game}`, `Bob ${games}.${game}`];
    for (const [turn, { after }] of playBlox(`${seed}/${game}`).turns.entries()) {
      const scene = { language: game % 2 === 0 ? 'en' : 'fr', names, outcome: blox.rules.outcome(after) } as const;
      for (const kind of KINDS) {
        const view = blox.rules.view(after, kind === 'board' ? 'spectator' : after.turn);
        const own = tallies[kind];
        own.largest = Math.max(
          own.largest,
          await timed(own.ours, () => encodePng(blox.pictures.draw(view, scene), blox.id)),
        );
        if (turn % AFRESH_EVERY === 0) await timed(own.afresh, () => afresh(blox.pictures.draw(view, scene)));
      }
    }
  }
  return tallies;
}

export default async function* suite({ full, seed }: Run): AsyncIterable<Row> {
  await drawGames(`${seed}/warm-up`, WARM_UP_GAMES);
  const tallies = await drawGames(seed, full ? 4 : 3);
  for (const kind of KINDS) {
    const { ours, afresh, largest } = tallies[kind];
    const [own, other] = [mean(ours).value, mean(afresh).value];
    yield {
      measure: `Drawing and encoding a ${kind}, beside afresh`,
      value: other / own,
      unit: '×',
      atLeast: 3,
      detail: `${own.toFixed(2)} against ${other.toFixed(1)} ms of processor time, on ${loadBackend().name}`,
    };
    yield { measure: `Largest ${kind}`, value: largest / 1000, unit: 'kB', atMost: 80, detail: `of ${ours.length}` };
  }
}
