import { setTimeout as delay } from 'node:timers/promises';
import type { Services } from '../../discord/delivery/bot-api.js';
import { pictureNames } from '../../discord/messages/names.js';
import { JobsBusy } from '../../jobs/types.js';
import { seedOfRound } from '../../manager/tournament/contest.js';
import { sidesOf } from '../../manager/tournament/progress.js';
import type { Pairing, Tournament } from '../../manager/tournament/record.js';
import type { ContestRequest, ContestResult } from '../engine/contract.js';
import { shipped } from '../engine/programs.js';
import { optionsOf } from './game.js';

const TRIES = 3;
const BUSY_MS = 5000;
/** Beside the film, in the last message: the standings' picture and the CSV files. */
const OTHER_FILES_BYTES = 1024 * 1024;

/** Runs the matches of one contest as jobs. `sources` is by entrant. */
export class Matches {
  constructor(
    private readonly services: Pick<Services, 'jobs' | 'log'>,
    private readonly tournament: Tournament,
    private readonly sources: readonly string[],
  ) {}

  /** Gives nothing if this match cannot be played, and throws if none can. */
  play(pairing: Pairing, signal: AbortSignal): Promise<ContestResult | undefined> {
    return this.#run(this.#request(pairing), signal);
  }

  /** Plays it again for the camera. After a stop by the clock it may end otherwise, and then has no film. */
  async film(pairing: Pairing, signal: AbortSignal): Promise<Uint8Array | undefined> {
    const { language, contest } = this.tournament;
    const limit = contest?.maxBytes ?? 0;
    const maxBytes = Math.max(limit - OTHER_FILES_BYTES, Math.floor(limit / 2));
    const labels = pictureNames(this.tournament.entrants.map(({ player }) => player));
    const result = await this.#run({ ...this.#request(pairing, labels), pictures: { language, maxBytes } }, signal);
    return result?.peoples.every(({ score }, seat) => score === pairing.scores?.[seat]) ? result.film : undefined;
  }

  #request(pairing: Pairing, labels: readonly string[] = []): ContestRequest {
    const { tournament, sources } = this;
    const entrants = sidesOf(pairing).map((seed) => ({ source: sources[seed] ?? '', label: labels[seed] }));
    return {
      ...optionsOf(tournament),
      seed: seedOfRound(tournament, pairing.round),
      entrants,
      language: tournament.language,
    };
  }

  async #run(request: ContestRequest, signal: AbortSignal): Promise<ContestResult | undefined> {
    const { jobs, log } = this.services;
    // Servers are served in turn, however many contests one of them holds.
    const options = { member: this.tournament.place.guildId, signal };
    for (let failures = 0; failures < TRIES; ) {
      try {
        return await jobs.run('pairing', request, options);
      } catch (err) {
        signal.throwIfAborted();
        if (err instanceof JobsBusy) await delay(BUSY_MS, undefined, { signal });
        else log.warn({ err, contest: this.tournament.id, failures: ++failures }, 'A match of a contest failed');
      }
    }
    // If even this fails, the fault is the host's, and must cost nobody a match.
    const starter = { source: shipped('starter') };
    await jobs.run('pairing', { seed: 'check', size: 'small', turns: 1, entrants: [starter, starter] }, options);
    return undefined;
  }
}
