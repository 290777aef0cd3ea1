import type { Channel, Exchange, Guild, Member, StandIn } from '../../src/playground/standin/index.js';

const TIMEOUT_MS = 90_000;

/** Games that keep the bot's other threads busy: Beans matches, and Blox against the hard computer. */
export class Background {
  computerMoves = 0;
  #loops: Promise<PromiseSettledResult<void>[]> = Promise.resolve([]);
  #beans: Channel | undefined;
  #stopped = false;

  constructor(
    private readonly discord: StandIn,
    private readonly guild: Guild,
  ) {}

  /** A match's result is its only message with buttons. */
  get beansRunning(): boolean {
    return this.#beans !== undefined && !this.discord.messages(this.#beans).some(({ components }) => components.length);
  }

  /** Resolves when the match and every computer's game have begun. */
  async start(computers: number): Promise<void> {
    const [author, arena] = this.#seat();
    const starter = await answered(this.discord.command(author, arena, 'beans starter'));
    const data = starter.messages[0]?.attachments[0]?.data ?? Buffer.alloc(0);
    await answered(this.discord.command(author, arena, 'beans submit', { program: { name: 'starter.js', data } }));
    const seats = Array.from({ length: computers }, () => this.#seat());
    for (const seat of seats) await answered(this.discord.command(...seat, 'blox challenge', { level: 'hard' }));
    const match = this.discord.command(author, arena, 'beans match');
    await match.until(({ messages }) => messages.some(({ visibleTo }) => !visibleTo));
    this.#beans = arena;
    this.#loops = Promise.allSettled(seats.map((seat) => this.#playComputer(...seat)));
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    for (const loop of await this.#loops) if (loop.status === 'rejected') throw loop.reason;
  }

  async #playComputer(member: Member, channel: Channel): Promise<void> {
    while (!this.#stopped) {
      const exchange = this.discord.command(member, channel, 'blox exchange');
      if (!(await exchange.acknowledged)) return;
      const boards = (): number => exchange.messages.filter(({ visibleTo }) => !visibleTo).length;
      await exchange.until(() => this.#stopped || boards() === 2, TIMEOUT_MS);
      if (boards() === 2) this.computerMoves++;
    }
  }

  #seat(): [Member, Channel] {
    return [this.discord.addMember(this.guild, { username: 'eve' }), this.discord.addChannel(this.guild)];
  }
}

function answered(exchange: Exchange): Promise<Exchange> {
  return exchange.until(({ messages }) => messages.some(({ loading }) => !loading), TIMEOUT_MS);
}
