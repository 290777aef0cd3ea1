import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { COLLECTIONS } from '../../src/collections.js';
import { loadConfig } from '../../src/config.js';
import { GAMES } from '../../src/games/index.js';
import { Manager } from '../../src/manager/manager.js';
import { type Guild, StandIn } from '../../src/playground/standin/index.js';
import type { Game } from '../../src/sdk/contract.js';
import type { Backend } from '../../src/store/backends/backend.js';
import { openBackend } from '../../src/store/backends/open.js';
import { Store } from '../../src/store/store.js';
import { BloxChannel } from './blox-channel.js';
import { BotProcess, TOURELLE } from './bot-process.js';

const STORE_FILE = 'bench.sqlite';

export interface Layout {
  readonly servers: number;
  /** Each has two members and a game of Blox. They are dealt round the servers. */
  readonly channels: number;
  /** How many messages of each channel the stand-in retains. */
  readonly keep?: number;
  /** In place of an SQLite file. */
  readonly storeUrl?: string;
}

/** A stand-in, a store with games under way, and at most one bot process. */
export class Rig {
  readonly guilds: Guild[] = [];
  readonly channels: BloxChannel[] = [];
  readonly manager: Manager;
  #bot: BotProcess | undefined;

  private constructor(
    readonly folder: string,
    readonly discord: StandIn,
    readonly backend: Backend,
    private readonly storeUrl: string,
    loaded: readonly Game[],
  ) {
    this.manager = new Manager(new Store(backend, COLLECTIONS), [...GAMES, ...loaded]);
  }

  static async open(layout: Layout, seed: string, loaded: readonly Game[] = []): Promise<Rig> {
    const { servers, channels, keep = 4, storeUrl = `sqlite://${STORE_FILE}` } = layout;
    const folder = mkdtempSync(join(tmpdir(), 'tourelle-bench-'));
    const backend = await openBackend(loadConfig({ STORE_URL: storeUrl }, folder).store);
    const rig = new Rig(folder, await StandIn.start({ keep }), backend, storeUrl, loaded);
    for (let server = 0; server < servers; server++) {
      const guild = rig.discord.addGuild();
      rig.guilds.push(guild);
      for (let index = server; index < channels; index += servers)
        rig.channels.push(new BloxChannel(rig.discord, rig.manager, guild, `${seed}/${index}`));
    }
    // The first game of each server makes its record, which the others would race to make.
    const firsts = new Set(new Map(rig.channels.map((channel) => [channel.place.guildId, channel])).values());
    await Promise.all([...firsts].map((channel) => channel.deal()));
    await Promise.all(rig.channels.filter((channel) => !firsts.has(channel)).map((channel) => channel.deal()));
    return rig;
  }

  async start(script: URL = TOURELLE, settings: NodeJS.ProcessEnv = {}): Promise<BotProcess> {
    await this.#bot?.stop();
    this.#bot = await BotProcess.start(script, this.folder, {
      DISCORD_TOKEN: this.discord.token,
      DISCORD_API_URL: this.discord.apiUrl,
      STORE_URL: this.storeUrl,
      ...settings,
    });
    return this.#bot;
  }

  /** Goes round the channels, with `atOnce` turns always under way. Gives the milliseconds that each took. */
  async play(turns: number, atOnce: number): Promise<number[]> {
    const times: number[] = [];
    let left = turns;
    const keepPlaying = async (): Promise<void> => {
      while (left-- > 0) {
        const channel = this.channels.shift();
        if (!channel) throw new Error('There are more turns at once than channels');
        times.push(await channel.turn());
        this.channels.push(channel);
      }
    };
    await Promise.all(Array.from({ length: atOnce }, keepPlaying));
    return times;
  }

  /** A figure only counts if every move is in the store and Discord would have taken every request. */
  async verify(): Promise<void> {
    const saved = await Promise.all(this.channels.map((channel) => channel.isSaved()));
    if (saved.includes(false)) throw new Error('A move that was shown is not in the store');
    if (this.discord.violations.length > 0) throw new Error(`The stand-in refused: ${this.discord.violations}`);
  }

  async close(): Promise<void> {
    await this.#bot?.stop();
    await Promise.all([this.discord.close(), this.backend.close()]);
    rmSync(this.folder, { recursive: true, force: true });
  }
}
