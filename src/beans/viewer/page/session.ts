import { seatStyle } from '../../../drawing/theme.js';
import { SPHERES_PER_PEOPLE } from '../../engine/constants.js';
import type { LogEntry } from '../../engine/contract.js';
import type { Radio } from '../../engine/match/recording.js';
import { NONE, positionOf, type Spot } from '../../engine/world.js';
import type { Contents } from '../contents.js';
import type { Word } from '../words.js';
import type { Timeline } from './replay.js';

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** What the reader has chosen. Each change asks for the page to be drawn again. */
export class Session {
  /** In turns. It has a fraction while playing. */
  time = 0;
  playing = false;
  /** An index among all the spheres. */
  sphere = 0;
  /** With none, it is the chosen sphere's. */
  #cell: Spot | undefined;

  constructor(
    readonly timeline: Timeline,
    readonly contents: Contents,
    readonly radios: readonly (Radio | undefined)[],
    readonly changed: () => void,
  ) {
    this.sphere =
      Math.max(
        0,
        contents.peoples.findIndex(({ own }) => own),
      ) * SPHERES_PER_PEOPLE;
  }

  get turn(): number {
    return Math.floor(this.time);
  }

  get people(): number {
    return Math.floor(this.sphere / SPHERES_PER_PEOPLE);
  }

  get id(): number {
    return this.sphere % SPHERES_PER_PEOPLE;
  }

  get cell(): Spot {
    const [x, y] = positionOf(this.timeline.recording, this.timeline.spheres(this.turn)[this.sphere]?.cell ?? 0);
    return this.#cell ?? { x, y };
  }

  /** The chosen sphere's lines, and those about its whole people. Undefined for a rival. */
  get entries(): LogEntry[] | undefined {
    return this.contents.peoples[this.people]?.own?.entries.filter(({ sphere }) => (sphere ?? this.id) === this.id);
  }

  get loggedTurns(): number[] {
    return (this.entries ?? []).map(({ turn }) => Math.max(0, turn));
  }

  get failedTurns(): number[] {
    const deeds = this.timeline.recording.tracks[this.sphere]?.deeds ?? [];
    return deeds.flatMap(([, failure], turn) => (failure === NONE ? [] : [turn]));
  }

  say(word: Word, values: Readonly<Record<string, string | number>> = {}): string {
    return this.contents.words[word].replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
  }

  nameOf(people: number): string {
    return this.contents.peoples[people]?.name ?? this.say('people', { letter: seatStyle(people).letter });
  }

  goTo(turn: number | undefined): void {
    if (turn === undefined || Number.isNaN(turn)) return;
    this.time = clamp(Math.floor(turn), 0, this.timeline.turns);
    this.playing = false;
    this.changed();
  }

  togglePlay(): void {
    this.playing = !this.playing;
    this.time = this.playing && this.turn === this.timeline.turns ? 0 : this.turn;
    this.changed();
  }

  chooseSphere(people: number, id: number): void {
    this.sphere = people * SPHERES_PER_PEOPLE + id;
    this.#cell = undefined;
    this.changed();
  }

  chooseCell({ x, y }: Spot): void {
    const last = this.timeline.recording.side - 1;
    this.#cell = { x: clamp(Math.floor(x), 0, last), y: clamp(Math.floor(y), 0, last) };
    this.changed();
  }

  /** Chooses the nearest sphere within `reach` cells. Asked again, it goes on to the next one in that column. */
  chooseSphereNear({ x, y }: Spot, reach: number): boolean {
    const near = this.timeline
      .spheres(this.turn)
      .map((sphere, index) => {
        const at = positionOf(this.timeline.recording, sphere.cell);
        return { ...sphere, index, away: Math.max(Math.abs(at[0] + 0.5 - x), Math.abs(at[1] + 0.5 - y)) };
      })
      .filter(({ away }) => away <= reach);
    const nearest = near.filter(({ away }) => near.every((other) => other.away >= away));
    const next = nearest[(nearest.findIndex(({ index }) => index === this.sphere) + 1) % nearest.length];
    if (next) this.chooseSphere(next.people, next.id);
    return next !== undefined;
  }
}
