import type { Position } from '../world.js';
import { Action, type Plan } from './plans.js';

export type PublicEvent = 'blocked' | 'captive' | 'harvest-interrupted' | 'well-claimed';

export interface PublicMessage {
  readonly event: PublicEvent;
  readonly people: number;
  readonly id: number;
  /** Where the sphere was when it happened, before that turn's moves. */
  readonly pos: Position;
}

/** What one turn leaves to be heard during the next. */
export class Messages {
  readonly public: PublicMessage[] = [];
  readonly #private: (readonly number[])[][] = [];

  privateTo(people: number): readonly (readonly number[])[] {
    return this.#private[people] ?? [];
  }

  announce(event: PublicEvent, { sphere: { people, id }, from }: Plan): void {
    this.public.push({ event, people, id, pos: from });
  }

  send(plans: readonly Plan[]): void {
    for (const plan of plans) {
      if (plan.order?.action !== Action.SEND) continue;
      const { people } = plan.sphere;
      this.#private[people] = [...(this.#private[people] ?? []), plan.order.bytes];
    }
  }
}
