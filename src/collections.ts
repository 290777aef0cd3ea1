import { BOOKINGS, PROGRAM_LOGS, PROGRAMS, RATED_SETS } from './beans/bookings/records.js';
import { PREFERENCES, SERVERS } from './manager/channel/settings.js';
import { ARCHIVE, TABLES } from './manager/match/record.js';
import { DAILY_ENTRIES, DAILY_RESULTS, DAILY_SEEDS } from './manager/results/daily.js';
import { RATINGS } from './manager/results/ratings.js';
import { type Collection, LINKS } from './store/record.js';

/** Every kind of record. Privacy requests, a server's removal and `tourelle doctor` all go by this list. */
export const COLLECTIONS: readonly Collection<unknown>[] = [
  TABLES,
  ARCHIVE,
  RATINGS,
  DAILY_SEEDS,
  DAILY_ENTRIES,
  DAILY_RESULTS,
  PROGRAMS,
  BOOKINGS,
  PROGRAM_LOGS,
  RATED_SETS,
  SERVERS,
  PREFERENCES,
  LINKS,
];
