import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMMANDS } from '../../commands/index.js';
import { impatientRest } from '../../src/discord/connection/client.js';
import { register } from '../../src/discord/connection/registration.js';
import { createLog } from '../../src/log.js';
import { changeServer } from '../../src/manager/channel/settings.js';
import type { Change } from '../../src/playground/standin/model.js';
import { BARE_BOT, type BotProcess } from '../load/bot-process.js';
import { middle } from '../load/median.js';
import { Rig } from '../load/rig.js';
import type { Row, Run } from '../suite.js';

const LAYOUT = { servers: 20, channels: 200 };
const WARM_UP = 600;
const WARM_UP_AT_ONCE = 16;
const TURNS_A_ROUND = 800;

/** One side's totals over the rounds. */
class Side {
  #turns = 0;
  #seconds = 0;
  #cpuMs = 0;
  #shrunk = 0;

  constructor(
    private readonly rig: Rig,
    private readonly bot: BotProcess,
  ) {}

  get perSecond(): number {
    return this.#turns / this.#seconds;
  }

  get cpuMsATurn(): number {
    return this.#cpuMs / this.#turns;
  }

  get shrunkPercent(): number {
    return (100 * this.#shrunk) / this.#turns;
  }

  async round(): Promise<void> {
    const [cpuBefore, start] = [await this.bot.cpuMs(), performance.now()];
    const count = (change: Change): void => {
      if (
        change.type === 'request' &&
        change.request.method === 'PATCH' &&
        change.request.path.startsWith('/channels/')
      )
        this.#shrunk++;
    };
    this.rig.discord.on('change', count);
    await this.rig.play(TURNS_A_ROUND, LAYOUT.channels);
    this.rig.discord.off('change', count);
    this.#seconds += (performance.now() - start) / 1000;
    this.#cpuMs += (await this.bot.cpuMs()) - cpuBefore;
    this.#turns += TURNS_A_ROUND;
  }
}

/** Gives the bare bot our commands, and our pictures of median size. Says what they weigh. */
async function equip(bare: Rig, ours: Rig): Promise<string> {
  const { token, apiUrl, bot } = bare.discord;
  await register(impatientRest(token, apiUrl), bot.id, COMMANDS, createLog('error'));
  const weights = (['board', 'hand'] as const).map((kind) => {
    const pictures = ours.channels.flatMap((channel) => channel.pictures?.[kind] ?? []);
    const picture = middle(pictures, ({ length }) => length);
    writeFileSync(join(bare.folder, `${kind}.png`), picture);
    return `${kind} ${(picture.length / 1000).toFixed(0)} kB`;
  });
  return weights.join(', ');
}

export default async function* turns({ full, seed }: Run): AsyncIterable<Row> {
  const rounds = full ? 10 : 2;
  const open = (): Promise<Rig> => Rig.open(LAYOUT, seed);
  const [ourRig, keepingRig, bareRig] = [await open(), await open(), await open()];
  try {
    const ours = new Side(ourRig, await ourRig.start());
    await ourRig.play(WARM_UP, WARM_UP_AT_ONCE);
    for (const { id } of keepingRig.guilds) await changeServer(keepingRig.manager.store, id, { keepBoards: true });
    const keeping = new Side(keepingRig, await keepingRig.start());
    await keepingRig.play(WARM_UP, WARM_UP_AT_ONCE);
    const weights = await equip(bareRig, ourRig);
    const bare = new Side(bareRig, await bareRig.start(BARE_BOT));
    await bareRig.play(WARM_UP, WARM_UP_AT_ONCE);
    for (let round = 0; round < rounds; round++) for (const side of [ours, keeping, bare]) await side.round();
    await ourRig.verify();
    yield {
      measure: 'Whole turns a second, beside a bare bot',
      value: ours.perSecond / bare.perSecond,
      unit: '×',
      atLeast: 0.3334,
      detail: `${ours.perSecond.toFixed(0)} against ${bare.perSecond.toFixed(0)}; ${rounds * TURNS_A_ROUND} turns each over ${LAYOUT.channels} channels; ${weights}`,
    };
    yield {
      measure: 'Turns a second with old boards shrunk, beside keep-boards',
      value: ours.perSecond / keeping.perSecond,
      unit: '×',
      detail: `${ours.perSecond.toFixed(0)} against ${keeping.perSecond.toFixed(0)}; ${ours.shrunkPercent.toFixed(0)}% of the turns shrank a board, and the other edits gave way`,
    };
    yield { measure: 'Processor time a turn', value: ours.cpuMsATurn, unit: 'ms', detail: 'all threads' };
    yield { measure: 'Processor time a turn, bare bot', value: bare.cpuMsATurn, unit: 'ms', detail: 'all threads' };
  } finally {
    await Promise.all([ourRig, keepingRig, bareRig].map((rig) => rig.close()));
  }
}
