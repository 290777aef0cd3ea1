import type { Language } from '../../../i18n/text.js';
import { MAX_PEOPLES, MIN_PEOPLES, SIDES, TRIAL_TURNS } from '../constants.js';
import type { ContestRequest, ContestResult, Progress, Trial } from '../contract.js';
import { supervise } from './supervise.js';

const IDLE = 'function getClientName() {} function initGame() {} function playTurn() {}';

export async function playContest(request: ContestRequest, onProgress?: Progress): Promise<ContestResult> {
  const { seed, size, turns, entrants, pictures } = request;
  if (entrants.length < MIN_PEOPLES || entrants.length > MAX_PEOPLES) {
    throw new RangeError(`A match has ${MIN_PEOPLES} to ${MAX_PEOPLES} peoples, not ${entrants.length}`);
  }
  const sources = entrants.map(({ source }) => source);
  const match = {
    seed,
    side: SIDES[size],
    turns,
    sources,
    filmed: pictures !== undefined,
    recorded: request.recorded,
    language: pictures?.language ?? request.language,
  };
  const { peoples, frames, scores, stopped, recording } = await supervise(match, onProgress);
  onProgress?.(1);
  const result = { seed, turns, peoples, stopped, ...(recording && { recording }) };
  if (!pictures) return result;
  // Loaded here, never in the worker: ending a thread that holds the canvas can crash the process.
  const { drawPictures } = await import('../film/index.js');
  const labels = peoples.map(({ name }, index) => entrants[index]?.label ?? name);
  return { ...result, ...(await drawPictures({ frames, scores, labels, seed, ...pictures })) };
}

/** A few turns against an idle people, which give the program's name or its first mistake. */
export async function tryProgram(source: string, language?: Language): Promise<Trial> {
  const match = {
    seed: 'trial',
    side: SIDES.small,
    turns: TRIAL_TURNS,
    sources: [source, IDLE],
    filmed: false,
    language,
  };
  const { peoples, faults } = await supervise(match);
  const [fault] = faults;
  return fault ? { ok: false, ...fault } : { ok: true, name: peoples[0]?.name ?? '' };
}
