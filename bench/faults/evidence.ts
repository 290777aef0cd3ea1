import { createHash } from 'node:crypto';
import type { Match } from '../../src/manager/match/record.js';
import type { Rating } from '../../src/manager/results/ratings.js';
import type { Fixture } from '../../src/manager/tournament/fixture.js';
import type { Tournament } from '../../src/manager/tournament/record.js';
import type { Message } from '../../src/playground/standin/index.js';

/** One version of a message, as Discord had it. */
export interface Sighting {
  readonly channelId: string;
  readonly isPublic: boolean;
  readonly content: string;
  readonly picture?: { readonly alt: string; readonly hash: string } | undefined;
  readonly controls: readonly string[];
  /** The command that anyone who sees the message can open. */
  readonly command?: string | undefined;
}

/** One interaction in which a member asked for a move, however often it was delivered. */
export interface Asked {
  readonly channelId: string;
  readonly userId: string;
  readonly move: string;
}

/** A match as its players found it in the store, during play. */
export interface Deal {
  readonly matchId: string;
  readonly seed: string;
}

export interface Played {
  readonly channelId: string;
  readonly match: Match;
}

/** All that the checks are given: what was asked, what Discord saw, and what the store holds at the end. */
export interface Evidence {
  readonly asked: Asked[];
  readonly sightings: Sighting[];
  readonly deals: Deal[];
  readonly matches: Played[];
  readonly tournaments: Tournament[];
  readonly fixtures: Fixture[];
  readonly ratings: { readonly game: string; readonly rating: Rating }[];
  /** The tables that were seen waiting. A match takes its table's id. */
  readonly tables: string[];
  /** The Beans matches that were seen in the store. */
  readonly bookings: string[];
  /** What no public message may hold, besides hands and seeds. */
  readonly secrets: string[];
  /** The channels where no move could be made once the faults were over. */
  readonly stuck: string[];
}

export function controlsOf({ components }: Message): NonNullable<Message['components'][number]['components']> {
  return components.flatMap((row) => row.components ?? []);
}

export function sightingOf(message: Message): Sighting {
  const { channelId, visibleTo, content, attachments, interaction } = message;
  const [file] = attachments;
  return {
    ...{ channelId, content, isPublic: visibleTo === undefined, command: interaction?.commandName },
    picture: file && { alt: file.description ?? '', hash: createHash('sha1').update(file.data).digest('base64') },
    controls: controlsOf(message).map(({ custom_id }) => custom_id ?? ''),
  };
}
