import { z } from 'zod';
import { shippedText } from '../../i18n/text.js';
import { entryName } from '../../manager/tournament/contest.js';
import type { ContestGame } from '../../manager/tournament/contest-game.js';
import type { Tournament } from '../../manager/tournament/record.js';
import { ifReadable } from '../../store/transaction.js';
import { PROGRAMS } from '../bookings/records.js';
import { TURNS } from '../engine/constants.js';
import { SIZES } from '../engine/contract.js';
import { beans } from '../engine/index.js';
import { CONTEST_ENTRIES, CONTEST_FILMS, CONTEST_RUNS } from './records.js';

const text = shippedText('contest');

const matchOptions = z.object({ size: z.enum(SIZES), turns: z.int().positive() });
type MatchOptions = z.infer<typeof matchOptions>;

const VARIANTS: Readonly<Record<string, MatchOptions>> = {
  standard: { size: 'small', turns: TURNS },
  short: { size: 'small', turns: 200 },
  medium: { size: 'medium', turns: TURNS },
  full: { size: 'full', turns: TURNS },
};

export function optionsOf({ options }: Tournament): MatchOptions {
  return matchOptions.parse(options);
}

export function fileName(tournament: Tournament, seed: number): string {
  return `${entryName(tournament, seed)}.${tournament.entrants[seed]?.extension ?? 'js'}`;
}

/** Beans as `/tournament` knows it. */
export const beansContest: ContestGame & typeof beans = {
  ...beans,
  variants: Object.entries(VARIANTS).map(([id, options]) => ({
    id,
    name: text.all(`variant-${id}`, { turns: options.turns }),
    options,
  })),

  async hasProgram(store, { place }, userId) {
    return (await ifReadable(store.get(PROGRAMS, [place.guildId, userId]), undefined)) !== undefined;
  },

  async freeze(transaction, { id, place: { guildId }, entrants }, now) {
    for (const entrant of entrants) {
      const userId = entrant.player.id;
      const program = await transaction.get(PROGRAMS, [guildId, userId]);
      if (!program) continue;
      transaction.put(CONTEST_ENTRIES, [guildId, id, userId], { userId, source: program.source });
      if (program.extension) entrant.extension = program.extension;
    }
    transaction.put(CONTEST_RUNS, [guildId, id], { id, dueAt: now, failures: 0 });
  },

  rerunCommand(tournament, seed, sides) {
    const { size, turns } = optionsOf(tournament);
    const files = sides?.map((side) => fileName(tournament, side)) ?? ['first.js', 'second.js'];
    return `tourelle beans ${files.join(' ')} --seed ${seed} --size ${size} --turns ${turns}`;
  },

  async film(store, { id, place, pairings }) {
    const film = await ifReadable(store.get(CONTEST_FILMS, [place.guildId, id]), undefined);
    const pairing = film && pairings[film.pairing];
    return pairing && { pairing, gif: Buffer.from(film.gif, 'base64') };
  },
};
