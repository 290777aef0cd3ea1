import { setTimeout as delay } from 'node:timers/promises';
import type { Exchange, Member, StandIn } from '../../src/playground/standin/index.js';
import type { Random } from '../../src/sdk/random.js';
import type { Store } from '../../src/store/store.js';
import type { Asked, Deal } from './evidence.js';
import type { Life } from './life.js';

const REST_MS = 25;
const RECENT = 3;

export interface Venue {
  readonly discord: StandIn;
  readonly store: Store;
  readonly members: readonly Member[];
  readonly asked: Asked[];
  readonly deals: Deal[];
}

/** Members who keep the bot busy. They read the store to find out what to do next. */
export abstract class Group {
  readonly #recent: Exchange[] = [];
  answered = 0;
  underWay = 0;

  constructor(
    protected readonly venue: Venue,
    protected readonly random: Random,
  ) {}

  async playThrough(life: Life): Promise<void> {
    while (life.alive) await this.step(life, true);
  }

  /** Has Discord deliver one of the latest interactions again, even one from before a crash. */
  redeliver(): void {
    if (this.#recent.length > 0) this.venue.discord.redeliver(this.random.pick(this.#recent));
  }

  /** With no faults, gives whether it got on in time. */
  abstract goesOn(life: Life, ms: number): Promise<boolean>;

  /** Reads the store, and gives what its members then do, all at once. */
  protected abstract next(mayGiveUp: boolean): Promise<() => (Exchange | undefined)[]>;

  protected async step(life: Life, mayGiveUp: boolean): Promise<void> {
    const act = await this.next(mayGiveUp);
    if (!life.alive) return;
    const exchanges = act().filter((exchange) => exchange !== undefined);
    await Promise.all(exchanges.map((exchange) => this.#follow(exchange, life)));
    await delay(exchanges.length > 0 ? this.random.below(REST_MS) : 4 * REST_MS);
  }

  async #follow(exchange: Exchange, life: Life): Promise<void> {
    if (this.#recent.push(exchange) > RECENT) this.#recent.shift();
    this.underWay++;
    if ((await Promise.race([exchange.acknowledged, life.ended])) === true) this.answered++;
    this.underWay--;
  }
}
