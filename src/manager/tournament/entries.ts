import { accept, refuse } from '../../result.js';
import { ifReadable } from '../../store/transaction.js';
import { canPost, idOfPlace } from '../channel/record.js';
import type { Player } from '../members/players.js';
import { NOBODY } from '../members/players.js';
import { OUTBOXES } from '../outbox/outbox.js';
import type { Refusal } from '../refusal.js';
import { NEWCOMER_POINTS, pointsOf, RATINGS } from '../results/ratings.js';
import type { Step, StepContext } from '../step.js';
import { newId } from '../step.js';
import { DAY } from '../time.js';
import { beginContest, forfeitAll, keepThoseWithPrograms } from './contest.js';
import { findTournament } from './find.js';
import {
  advance,
  callFixtures,
  emitTournamentEvent,
  end,
  noteChange,
  replaceMessage,
  SHOWN_EVERY_MS,
  tournamentStep,
} from './progress.js';
import type { Tournament } from './record.js';
import { isUnfinished, MOST_ENTRANTS, TOURNAMENTS } from './record.js';

/** A sign-up lasts this long at most. */
export const LONGEST_SIGN_UP = 30 * DAY;

export interface TournamentPlan
  extends Pick<Tournament, 'game' | 'options' | 'variant' | 'format' | 'name' | 'pace' | 'contest'> {
  readonly delay: number | undefined;
}

export function create({ delay, ...plan }: TournamentPlan): Step<Tournament> {
  return async (context) => {
    const { channel, transaction, place, cause, now } = context;
    const site = cause?.threads;
    // A contest opens no thread.
    if (!plan.contest) {
      if (site === 'permission' || site === 'no-bot' || !canPost(channel.access))
        return refuse({ why: 'tournament-threads' });
      if (typeof site !== 'object' || site.kind === 'forum' || site.parentId !== place.channelId)
        return refuse({ why: 'tournament-place' });
    }
    const previous = await findTournament(transaction, place.guildId, channel.tournamentId);
    if (previous && isUnfinished(previous)) return refuse({ why: 'tournament-here' });
    const tournament: Tournament = {
      ...plan,
      id: newId(),
      place,
      language: cause?.serverLanguage ?? cause?.askerLanguage ?? 'en',
      channelKind: typeof site === 'object' && site.kind === 'announcement' ? 'announcement' : 'text',
      stage: 'open',
      startsAt: delay === undefined ? undefined : now + delay,
      lapsesAt: now + LONGEST_SIGN_UP,
      entrants: [],
      pairings: [],
      shownAt: now - SHOWN_EVERY_MS,
    };
    channel.tournamentId = tournament.id;
    transaction.put(TOURNAMENTS, [place.guildId, tournament.id], tournament);
    emitTournamentEvent(context, tournament, 'opened');
    return accept(tournament);
  };
}

function whyNotOpen({ stage }: Tournament): Refusal | undefined {
  return stage === 'open' ? undefined : { why: stage === 'running' ? 'tournament-started' : 'tournament-over' };
}

export function join(id: string, player: Player): Step<Tournament> {
  return tournamentStep(id, async ({ now }, tournament) => {
    const { entrants, format } = tournament;
    const closed = whyNotOpen(tournament);
    if (closed) return refuse(closed);
    if (entrants.some((each) => each.player.id === player.id)) return refuse({ why: 'already-entered' });
    if (entrants.length >= MOST_ENTRANTS[format])
      return refuse({ why: 'tournament-full', limit: MOST_ENTRANTS[format] });
    entrants.push({ player });
    noteChange(tournament, now);
    return accept(tournament);
  });
}

/** With `onlyIfOpen`, as for the sign-up's button, which must never cost a match. */
export function withdraw(id: string, userId: string, onlyIfOpen = false): Step<Tournament> {
  return tournamentStep(id, async (context, tournament) => {
    const closed = whyNotOpen(tournament);
    if (closed && (onlyIfOpen || !isUnfinished(tournament))) return refuse(closed);
    const seed = tournament.entrants.findIndex(({ player, withdrawn }) => player.id === userId && !withdrawn);
    if (seed < 0) return refuse({ why: 'not-entered' });
    await removeEntrant(context, tournament, seed);
    return accept(tournament);
  });
}

async function removeEntrant(context: StepContext, tournament: Tournament, seed: number): Promise<void> {
  const entrant = tournament.entrants[seed];
  if (tournament.stage === 'open') tournament.entrants.splice(seed, 1);
  else if (tournament.stage === 'running' && entrant) {
    entrant.withdrawn = true;
    if (tournament.contest) forfeitAll(tournament, seed);
    else await callFixtures(context, tournament, seed);
  }
  noteChange(tournament, context.now);
}

/** Withdraws a member if they are still playing, and takes their name out of the standings. */
export function eraseEntrant(id: string, userId: string): Step<undefined> {
  return tournamentStep(id, async (context, tournament) => {
    if (tournament.contest?.collector?.id === userId) {
      tournament.contest.collector = undefined;
      noteChange(tournament, context.now);
    }
    const seed = tournament.entrants.findIndex(({ player }) => player.id === userId);
    const entrant = tournament.entrants[seed];
    if (!entrant) return accept(undefined);
    entrant.player = NOBODY;
    await removeEntrant(context, tournament, seed);
    return accept(undefined);
  });
}

export function start(id: string): Step<undefined> {
  return tournamentStep(id, async (context, tournament) => {
    const closed = whyNotOpen(tournament);
    if (closed) return refuse(closed);
    const hadEnough = tournament.entrants.length >= 2;
    await keepThoseWithPrograms(context, tournament);
    if (tournament.entrants.length < 2) return refuse({ why: hadEnough ? 'too-few-programs' : 'too-few-entrants' });
    return accept(await begin(context, tournament));
  });
}

/** The best rating is the first seed. Equals keep the order in which they joined. */
async function begin(context: StepContext, tournament: Tournament): Promise<undefined> {
  const { transaction, place } = context;
  const rated = await Promise.all(
    tournament.entrants.map(async (entrant) => {
      const read = transaction.get(RATINGS, [place.guildId, tournament.game, entrant.player.id]);
      const rating = await ifReadable(read, undefined);
      return { entrant, points: rating ? pointsOf(rating) : NEWCOMER_POINTS };
    }),
  );
  tournament.entrants = rated.sort((one, other) => other.points - one.points).map(({ entrant }) => entrant);
  tournament.stage = 'running';
  await (tournament.contest ? beginContest(context, tournament) : advance(context, tournament));
  tournament.showAt = undefined;
  replaceMessage(context, tournament, 'started');
}

/** Does whatever time has made due for a tournament. */
export function doWhatIsDueIn(id: string): Step<undefined> {
  return tournamentStep(id, async (context, tournament) => {
    const { stage, startsAt, lapsesAt, showAt } = tournament;
    const { now, transaction, place } = context;
    if (stage === 'open' && (startsAt ?? lapsesAt) <= now) {
      await keepThoseWithPrograms(context, tournament);
      if (tournament.entrants.length < 2) end(context, tournament, 'too-few');
      else await begin(context, tournament);
    } else if (showAt !== undefined && showAt <= now) {
      const unposted = (await transaction.get(OUTBOXES, idOfPlace(place))) ?? [];
      // The message to rewrite may still be on its way, and during an outage the rewrites must not pile up.
      if (unposted.some(({ event }) => event.about === 'tournament')) tournament.showAt = now + SHOWN_EVERY_MS;
      else {
        Object.assign(tournament, { showAt: undefined, shownAt: now });
        emitTournamentEvent(context, tournament, isUnfinished(tournament) ? 'changed' : 'amended');
      }
    }
    return accept(undefined);
  });
}
