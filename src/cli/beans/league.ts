import { type LeagueResult, leagueMatches } from '../../beans/league/table.js';
import { HostError } from '../../host-error.js';
import { Batch, type BatchOptions, seedsOf } from './batch.js';
import { entryFiles } from './entries.js';
import { type Entry, leagueReport } from './league-report.js';
import { requireWritable } from './output.js';
import { loadFailure, readProgram } from './programs.js';
import { publish } from './report.js';
import { oneLine } from './terminal.js';

const MAX_MATCHES = 100_000;

/** Plays every pair from both sides. A program that cannot be read or loaded loses its matches unplayed. */
export async function playLeague(paths: readonly string[], options: BatchOptions): Promise<void> {
  const files = entryFiles(paths);
  const seeds = seedsOf(options);
  const perSeed = files.length * (files.length - 1);
  if (perSeed * seeds.length > MAX_MATCHES) {
    throw new HostError(
      `This league has ${perSeed * seeds.length} matches, and the limit is ${MAX_MATCHES}: ` +
        `give --seeds ${Math.floor(MAX_MATCHES / perSeed)} or fewer.`,
    );
  }
  if (options.csv !== undefined) requireWritable('csv', options.csv, files);
  const batch = new Batch(options);
  try {
    const entries = await loadEntries(files, batch);
    for (const { forfeit } of entries) if (forfeit) console.error(`Forfeit: ${oneLine(forfeit)}`);
    if (entries.filter(({ forfeit }) => !forfeit).length < 2)
      throw new HostError('A league needs at least 2 programs that load: mend the others, or add house.');

    const isOut = (entrant: number): boolean => Boolean(entries[entrant]?.forfeit);
    const matches = leagueMatches(entries.length, seeds.length);
    const toPlay = matches.filter(({ sides }) => !sides.some(isOut));
    const played = await batch.play(
      toPlay.map(({ round, sides }) => ({
        seed: seeds[round] ?? '',
        sources: sides.map((entrant) => entries[entrant]?.source ?? ''),
      })),
    );
    if (!played.some(Boolean)) return;
    const playedOf = new Map(toPlay.map((match, index) => [match, played[index]]));
    const results = matches.flatMap((match) => {
      const result = playedOf.get(match);
      if (playedOf.has(match) && !result) return [];
      const [one, other] = result?.sides ?? [];
      // A file may also fail to load on some seeds only.
      const outcome: Omit<LeagueResult, 'round' | 'sides'> = {
        scores: [one?.score ?? 0, other?.score ?? 0],
        forfeits: [isOut(match.sides[0]) || !!one?.loadError, isOut(match.sides[1]) || !!other?.loadError],
      };
      return [{ ...match, ...outcome, played: result }];
    });
    publish(leagueReport(entries, results, matches.length, options), options);
  } finally {
    await batch.close();
  }
}

async function loadEntries(files: readonly string[], batch: Batch): Promise<Entry[]> {
  const read = async (file: string): Promise<Entry> => {
    try {
      return { file, name: '', source: await readProgram(file) };
    } catch (error) {
      if (error instanceof HostError) return { file, name: '', source: '', forfeit: error.message };
      throw error;
    }
  };
  const entries = await Promise.all(files.map(read));
  const readable = entries.filter(({ forfeit }) => !forfeit);
  console.error(`Loading ${files.length} programs…`);
  const loaded = await batch.load(readable.map(({ source }) => source));
  return entries.map((entry) => {
    const side = loaded[readable.indexOf(entry)];
    if (side?.loadError) return { ...entry, forfeit: loadFailure(entry.file, side.loadError) };
    return { ...entry, name: side?.name ?? '' };
  });
}
