import { BOOKINGS, type Booking, PROGRAMS } from '../../src/beans/bookings/records.js';
import type { Channel, Member } from '../../src/playground/standin/index.js';
import type { Venue } from './party.js';

export const PROGRAM_SECRET = 'the well is to the north';

/** Beans matches between two programs that do next to nothing. */
export class Contests {
  readonly seen = new Set<string>();
  readonly #entrants: readonly [Member, Member];

  constructor(
    private readonly venue: Venue,
    private readonly channel: Channel,
  ) {
    this.#entrants = venue.members.slice(0, 2) as [Member, Member];
  }

  /** The programs differ each time, so that the match is rated. */
  async book(): Promise<void> {
    if (await this.current()) return;
    const source = `// ${this.seen.size}
      function getClientName() { return 'Idle'; }
      function initGame() { log('${PROGRAM_SECRET}'); }
      function playTurn() {}`;
    for (const { guildId, id, username } of this.#entrants) {
      const program = { player: { id, name: username, username }, source, submittedAt: Date.now() };
      await this.venue.store.update(PROGRAMS, [guildId, id], () => program);
    }
    const [asker, opponent] = this.#entrants;
    await this.venue.discord.command(asker, this.channel, 'beans match', { opponent }).acknowledged;
  }

  async current(): Promise<Booking | undefined> {
    const [{ guildId, id }] = this.#entrants;
    const booking = await this.venue.store.get(BOOKINGS, [guildId, id]);
    if (booking) this.seen.add(booking.id);
    return booking;
  }
}
