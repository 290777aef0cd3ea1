import type { Place } from '../../manager/channel/record.js';
import type { ChannelState } from '../../manager/channel/state.js';
import { computerTurn } from '../../manager/match/computer.js';
import { playAt } from '../../manager/match/play.js';
import { KeyedQueues } from '../../queues.js';
import type { Announcer } from './announcer.js';
import type { Services } from './bot-api.js';
import type { Caller } from './delivery.js';

/** Plays the computer's turns. One that is cut short is still owed in the match, and the scheduler asks again. */
export class Computers {
  readonly #channels = new KeyedQueues();
  readonly #stopping = new AbortController();

  constructor(
    private readonly services: Services,
    private readonly announcer: Announcer,
  ) {}

  /** If the computer is to move, plays until a person is. It never throws. */
  async playIfDue({ place, match }: ChannelState, caller?: Caller): Promise<void> {
    if (!match?.computerLease) return;
    await this.#channels
      .run(place.channelId, () => this.#playOn(place, caller))
      .catch((err: unknown) => {
        if (!this.#stopping.signal.aborted)
          this.services.log.error({ err, ...place }, 'The computer could not move, and will try again');
      });
  }

  idle(): Promise<void> {
    return this.#channels.idle();
  }

  stop(): Promise<void> {
    this.#stopping.abort();
    return this.idle();
  }

  async #playOn(place: Place, caller: Caller | undefined): Promise<void> {
    const { manager, jobs } = this.services;
    for (;;) {
      const { match } = await manager.read(place);
      const turn = match && computerTurn(manager.games, match);
      if (!turn) return;
      const move = await jobs.run('think', turn.question, { member: turn.member, signal: this.#stopping.signal });
      const played = await manager.act(place, playAt(turn.seat, { mark: turn.mark, move }));
      if (played.ok) await this.announcer.announce(played.value, caller);
      else if (played.refusal.why === 'rules') throw new Error('The computer chose a move that the rules refuse');
      else return;
    }
  }
}
