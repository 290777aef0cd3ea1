import { battleship } from '../../src/games/battleship/index.js';
import { typedForm as typedShot } from '../../src/games/battleship/typed.js';
import { blox } from '../../src/games/blox/index.js';
import { typedForm as typedBlox } from '../../src/games/blox/typed.js';
import { maze } from '../../src/games/maze/index.js';
import { points } from '../../src/games/points/index.js';
import { openLibrary } from '../../src/library/hosted/index.js';
import { packagePath } from '../../src/package.js';
import type { Game, GameTypes } from '../../src/sdk/contract.js';
import type { Random } from '../../src/sdk/random.js';
import { TOURELLE } from '../load/bot-process.js';
import { GameChannel, type Script } from '../load/game-channel.js';
import { Rig } from '../load/rig.js';
import type { Row, Run } from '../suite.js';

const EXAMPLE = packagePath('examples', 'four-in-a-row');
const CHANNELS = 10;
const TURNS_A_ROUND = 20;
const WARM_UP_ROUNDS = 1;

/** Its players make one of the `preferred` moves if they can, and otherwise any. */
function scriptOf<T extends GameTypes>(
  game: Game<T>,
  options: T['Options'],
  typed: (move: T['Move']) => ReturnType<Script['typed']>,
  preferred: (move: T['Move']) => boolean = () => true,
): Script {
  const choose = (view: T['View'], random: Random): T['Move'] => {
    const legal = game.rules.legalMoves(view);
    return random.pick(legal.some(preferred) ? legal.filter(preferred) : legal);
  };
  return { game, options, typed, choose, pictures: game.rules.open ? 1 : 2 };
}

function scriptsWith(example: Game): Script[] {
  const bloxCommand = (move: Parameters<typeof typedBlox>[0]): ReturnType<Script['typed']> => {
    const { column, ...options } = typedBlox(move);
    return [move.action, (column ? { ...options, column: Number(column) } : options) as Record<string, string>];
  };
  return [
    scriptOf(blox, { phases: 3 }, bloxCommand, ({ action }) => action === 'demolish' || action === 'build'),
    scriptOf(
      points,
      {},
      ({ action, card }) => [action === 'discard' ? 'discard' : 'play', { card }],
      ({ action }) => action !== 'discard',
    ),
    scriptOf(
      battleship,
      { nameSunk: false },
      (move) => [move.action, typedShot(move)],
      ({ action }) => action === 'random' || action === 'ready',
    ),
    scriptOf(maze, { size: 'medium', hp: 100, daily: false }, ({ direction }) => ['go', { direction }]),
    scriptOf(example, {}, (move) => ['play', { move: example.rules.makeMove(move) }]),
  ];
}

export default async function* games({ full, seed }: Run): AsyncIterable<Row> {
  const rounds = full ? 12 : 3;
  const { games: loaded, faults } = await openLibrary({ specs: [EXAMPLE], cwd: process.cwd() });
  const [example] = loaded;
  if (!example) throw new Error(faults.join('\n'));
  const rig = await Rig.open({ servers: 0, channels: 0 }, seed, loaded);
  try {
    const sides = scriptsWith(example).map((script) => ({
      game: script.game,
      cpuMs: 0,
      channels: Array.from(
        { length: CHANNELS },
        (_, index) => new GameChannel(rig, rig.discord.addGuild(), script, `${seed}/${index}`),
      ),
    }));
    const bot = await rig.start(TOURELLE, { GAMES: EXAMPLE });
    for (let round = -WARM_UP_ROUNDS; round < rounds; round++) {
      for (const side of sides) {
        const before = await bot.cpuMs();
        await Promise.all(side.channels.map(playRound));
        if (round >= 0) side.cpuMs += (await bot.cpuMs()) - before;
      }
    }
    await rig.verify();
    const turns = rounds * CHANNELS * TURNS_A_ROUND;
    const bloxMs = sides[0]?.cpuMs ?? Number.NaN;
    for (const { game, cpuMs, channels } of sides) {
      const saved = await Promise.all(channels.map((channel) => channel.isSaved()));
      if (saved.includes(false)) throw new Error('A move that was shown is not in the store');
      const largest = Math.max(...channels.map(({ largestPicture }) => largestPicture));
      yield {
        measure: `A turn of ${game.words.title('en')}, beside Blox`,
        value: cpuMs / bloxMs,
        unit: '×',
        atMost: 2,
        detail: `${(cpuMs / turns).toFixed(2)} ms of processor time, over ${turns} turns; largest picture ${(largest / 1000).toFixed(1)} kB`,
      };
    }
  } finally {
    await rig.close();
  }
}

async function playRound(channel: GameChannel): Promise<void> {
  for (let turn = 0; turn < TURNS_A_ROUND; turn++) await channel.turn();
}
