import { BOOKINGS, type Booking, PROGRAMS } from '../../src/beans/bookings/records.js';
import type { Channel, Member } from '../../src/playground/standin/index.js';
import type { Venue } from './group.js';

export const PROGRAM_SECRET = 'the well is to the north';

/** Beans matches between two programs that do next to nothing. */
export class Contests {
  readonly seen = new Set<string>();
  readonly #pairs: readonly (readonly [Member, Member])[];
  #asker: Member | undefined;

  constructor(
    private readonly venue: Venue,
    private readonly channel: Channel,
  ) {
    const { members } = venue;
    this.#pairs = members.flatMap((one, index) => members.slice(index + 1).map((other) => [one, other] as const));
  }

  /** The pair differs each time, so that the match is rated. */
  async book(): Promise<void> {
    const entrants = this.#pairs[this.seen.size % this.#pairs.length];
    if (!entrants || (await this.current())) return;
    const source = `
      function getClientName() { return 'Idle'; }
      function initGame() { log('${PROGRAM_SECRET}'); }
      function playTurn() {}`;
    for (const { guildId, id, username } of entrants) {
      const program = { player: { id, name: username, username }, source, submittedAt: Date.now() };
      await this.venue.store.update(PROGRAMS, [guildId, id], () => program);
    }
    const [asker, opponent] = entrants;
    this.#asker = asker;
    await this.venue.discord.command(asker, this.channel, 'beans match', { opponent }).acknowledged;
  }

  async current(): Promise<Booking | undefined> {
    if (!this.#asker) return undefined;
    const { guildId, id } = this.#asker;
    const booking = await this.venue.store.get(BOOKINGS, [guildId, id]);
    if (booking) this.seen.add(booking.id);
    return booking;
  }
}
