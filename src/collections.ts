import {
  BOOKINGS,
  FILMS,
  PROGRAM_LOGS,
  PROGRAMS,
  RATED_SETS,
  RATING_NEWS,
  RECORDINGS,
} from './beans/bookings/records.js';
import { CONTEST_ENTRIES, CONTEST_FILMS, CONTEST_LOGS, CONTEST_RUNS } from './beans/contest/records.js';
import { CHANNELS } from './manager/channel/record.js';
import { SERVERS } from './manager/channel/settings.js';
import { LOBBIES } from './manager/lobby/record.js';
import { MATCHES } from './manager/match/record.js';
import { ABSENCES } from './manager/members/absence.js';
import { ERASURES } from './manager/members/erasure/record.js';
import { RENAMES } from './manager/members/erasure/threads.js';
import { PREFERENCES } from './manager/members/preferences.js';
import { OUTBOXES } from './manager/outbox/outbox.js';
import { DAILY_ENTRIES, DAILY_RESULTS, DAILY_SEEDS } from './manager/results/daily.js';
import { RATED_PAIRS } from './manager/results/pairs.js';
import { HEAD_TO_HEAD, TOTALS, UNCOUNTED } from './manager/results/profile-records.js';
import { RATINGS } from './manager/results/ratings.js';
import { RETENTION } from './manager/results/retention.js';
import { REVIEWS } from './manager/results/review.js';
import { TROPHIES } from './manager/results/trophies.js';
import { LOADED_GAMES } from './manager/suspension/sweep.js';
import { FIXTURES } from './manager/tournament/fixture.js';
import { TOURNAMENTS } from './manager/tournament/record.js';
import { type Collection, INDEXES, LINKS } from './store/record.js';

/**
 * Every kind of record. Privacy requests and `tourelle doctor` go by this list, and a removed server is deleted in
 * its order: first the records that could still write others.
 */
export const COLLECTIONS: readonly Collection<unknown>[] = [
  TOURNAMENTS,
  FIXTURES,
  CONTEST_RUNS,
  MATCHES,
  LOBBIES,
  BOOKINGS,
  OUTBOXES,
  CHANNELS,
  RATINGS,
  RATED_PAIRS,
  UNCOUNTED,
  TOTALS,
  HEAD_TO_HEAD,
  TROPHIES,
  REVIEWS,
  DAILY_SEEDS,
  DAILY_ENTRIES,
  DAILY_RESULTS,
  PROGRAMS,
  PROGRAM_LOGS,
  FILMS,
  RECORDINGS,
  CONTEST_ENTRIES,
  CONTEST_LOGS,
  CONTEST_FILMS,
  RATED_SETS,
  RATING_NEWS,
  RENAMES,
  SERVERS,
  PREFERENCES,
  ABSENCES,
  ERASURES,
  LOADED_GAMES,
  RETENTION,
  LINKS,
  INDEXES,
];
