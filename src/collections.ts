import { BOOKINGS, PROGRAM_LOGS, PROGRAMS, RATED_SETS } from './contest/records.js';
import { DAILY_ENTRIES, DAILY_RESULTS, DAILY_SEEDS } from './manager/daily.js';
import { RATINGS } from './manager/ratings.js';
import { ARCHIVE, TABLES } from './manager/records.js';
import { PREFERENCES, SERVERS } from './manager/settings.js';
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
