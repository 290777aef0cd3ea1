import { setMaxListeners } from 'node:events';
import type { Jobs } from '../../jobs/types.js';
import type { Saved } from '../../manager/manager.js';
import { computerTurn } from '../../manager/match/computer.js';
import { playAt } from '../../manager/match/play.js';
import type { Place } from '../../manager/match/record.js';
import { KeyedQueues } from '../../queues.js';
import type { Announcer, Carrier, Services } from './announcer.js';

/** Plays the computer's turns. One that is cut short is still owed in the record, and the sweeper asks again. */
export class Computers {
  readonly #channels = new KeyedQueues();
  readonly #stopping = new AbortController();

  constructor(
    private readonly services: Services,
    private readonly announcer: Announcer,
    private readonly jobs: Jobs,
  ) {
    setMaxListeners(0, this.#stopping.signal);
  }

  /** If this step leaves the computer to move, plays until a person is. It never throws. */
  async playIfDue({ place, table }: Saved, carrier?: Carrier): Promise<void> {
    if (table.match?.thinkAt === undefined) return;
    await this.#channels
      .run(place.channelId, () => this.#playOn(place, carrier))
      .catch((err: unknown) => {
        if (!this.#stopping.signal.aborted)
          this.services.log.error({ err, ...place }, 'The computer could not move, and will try again');
      });
  }

  idle(): Promise<void> {
    return this.#channels.idle();
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.idle();
  }

  async #playOn(place: Place, carrier: Carrier | undefined): Promise<void> {
    const { manager } = this.services;
    for (;;) {
      const turn = computerTurn(manager, await manager.table(place));
      if (!turn) return;
      const move = await this.jobs.run('think', turn.question, { member: turn.member, signal: this.#stopping.signal });
      const played = await manager.act(place, playAt(turn.seat, { mark: turn.mark, move }));
      if (played.ok) await this.announcer.announce(played.value, carrier);
      else if (played.refusal.why === 'rules') throw new Error('The computer chose a move that the rules refuse');
      else return;
    }
  }
}
