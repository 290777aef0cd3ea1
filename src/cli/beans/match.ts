import { type ContestResult, placeOf, type Size } from '../../beans/engine/contract.js';
import { playContest } from '../../beans/engine/match/index.js';
import { logText } from '../../beans/engine/sandbox/log.js';
import { loadCanvas, MAX_PICTURE_BYTES, saveFilm } from './film.js';
import type { BeansOptions } from './options.js';
import { requireWritable } from './output.js';
import { accountsText, requirePagePath, savePage } from './page.js';
import { readProgram, requireLoaded } from './programs.js';
import { escapeControls, progressBar } from './terminal.js';

/** Plays one match here, as the bot would. */
export async function playMatch(files: readonly string[], options: BeansOptions & { seed: string }): Promise<void> {
  const { seed, size, turns, gif, html, json } = options;
  const seats = files.length === 1 ? [...files, 'house'] : files;
  const entrants = await Promise.all(seats.map(async (file) => ({ source: await readProgram(file) })));
  if (gif !== undefined) {
    requireWritable('gif', gif, files);
    await loadCanvas();
  }
  if (html !== undefined) requirePagePath(html, files, gif);
  const pictures = gif === undefined ? undefined : ({ language: 'en', maxBytes: MAX_PICTURE_BYTES } as const);
  const result = await playContest(
    { seed, size, turns, entrants, pictures, recorded: html !== undefined },
    progressBar(turns),
  );
  console.log(escapeControls(json ? asJson(result) : asText(result, seats, size)));
  if (result.stopped) console.error('The clock stopped a program, so this seed may not give this result again.');
  if (html !== undefined) await savePage(html, result);
  if (gif !== undefined) saveFilm(gif, result.film);
  // Last, since the logs and the files help to find the mistake.
  requireLoaded(seats, result.peoples);
}

function asJson({ seed, turns, peoples }: ContestResult): string {
  return JSON.stringify(
    {
      seed,
      turns,
      peoples: peoples.map(({ name, score, inert, log, account }) => ({ name, score, inert, log, account })),
    },
    null,
    2,
  );
}

/** The logs come first, so that the result is what stays on the screen. */
function asText({ seed, turns, peoples }: ContestResult, files: readonly string[], size: Size): string {
  const seats = peoples.map((people, index) => ({
    ...people,
    log: logText(people.entries, 'en'),
    title: `${people.name} (${files[index]})`,
  }));
  const logs = seats
    .filter(({ log }) => log.length > 0)
    .flatMap(({ title, log }) => [`Log of ${title}`, ...log.map((line) => `  ${line.replaceAll('\n', '\n  ')}`), '']);
  const width = Math.max(...seats.map(({ title }) => title.length));
  const ranking = seats
    .toSorted((a, b) => b.score - a.score)
    .map(({ title, score, inert }) => {
      const count = `${String(score).padStart(5)} ${score === 1 ? 'bean' : 'beans'}`;
      return `${placeOf(score, seats)}. ${title.padEnd(width)} ${count}${inert ? ', inert (see its log)' : ''}`;
    });
  return [
    ...logs,
    ...accountsText(seats),
    ...ranking,
    `Seed ${seed}, ${size} map, ${turns} ${turns === 1 ? 'turn' : 'turns'}`,
  ].join('\n');
}
