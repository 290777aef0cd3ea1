import { z } from 'zod';
import { shippedText } from '../../i18n/text.js';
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

export const fileName = (entryName: string): string => `${entryName}.js`;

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
    for (const { player } of entrants) {
      const program = await transaction.get(PROGRAMS, [guildId, player.id]);
      if (program)
        transaction.put(CONTEST_ENTRIES, [guildId, id, player.id], { userId: player.id, source: program.source });
    }
    transaction.put(CONTEST_RUNS, [guildId, id], { id, dueAt: now, failures: 0 });
  },

  rerunCommand(tournament, seed, files) {
    const { size, turns } = optionsOf(tournament);
    return `tourelle beans ${files.map(fileName).join(' ')} --seed ${seed} --size ${size} --turns ${turns}`;
  },

  async film(store, { id, place, pairings }) {
    const film = await ifReadable(store.get(CONTEST_FILMS, [place.guildId, id]), undefined);
    const pairing = film && pairings[film.pairing];
    return pairing && { pairing, gif: Buffer.from(film.gif, 'base64') };
  },
};
