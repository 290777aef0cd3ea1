import { csvBytes } from '../../csv.js';
import { type Language, shippedText } from '../../i18n/text.js';
import type { Games } from '../../manager/games.js';
import type { Manager } from '../../manager/manager.js';
import { isEndedContest, seedOfRound } from '../../manager/tournament/contest.js';
import { winnerOf } from '../../manager/tournament/formats/index.js';
import type { Pairing, Tournament } from '../../manager/tournament/record.js';
import type { MessageFile } from './message.js';
import { plainNames } from './names.js';
import { standingsCsv } from './standings/index.js';

const text = shippedText('contest');

const COLUMNS = ['round', 'first', 'second', 'first-score', 'second-score', 'winner', 'note', 'seed', 'command'];

export function rerunCommand(games: Games, tournament: Tournament, { round, first, second = first }: Pairing): string {
  return games.contest(tournament.game).rerunCommand(tournament, seedOfRound(tournament, round), [first, second]);
}

/** What the scores alone would not tell. */
export function matchNote({ result, forfeit, stopped }: Pairing, language: Language): string {
  if (!result) return text(language, 'note-unplayed');
  if (forfeit) return text(language, 'note-forfeit');
  if (result === 'neither') return text(language, 'note-failed');
  if (stopped) return text(language, 'note-stopped');
  return result === 'draw' ? text(language, 'note-draw') : '';
}

/** The standings and the matches, in the contest's language. The seeds are left out until its end. */
export function contestCsv(games: Games, tournament: Tournament): MessageFile[] {
  const { entrants, pairings, language } = tournament;
  const names = plainNames(entrants.map(({ player }) => player));
  const nameOf = (seed: number | undefined): string => (seed === undefined ? '' : (names[seed] ?? ''));
  const rows = pairings.map((pairing) => [
    pairing.round,
    nameOf(pairing.first),
    nameOf(pairing.second),
    ...(pairing.scores ?? ['', '']),
    nameOf(winnerOf(pairing)),
    matchNote(pairing, language),
    ...(isEndedContest(tournament)
      ? [seedOfRound(tournament, pairing.round), rerunCommand(games, tournament, pairing)]
      : ['', '']),
  ]);
  const data = csvBytes([COLUMNS.map((name) => text(language, `csv-${name}`)), ...rows]);
  return [...standingsCsv(tournament).slice(0, 1), { name: 'matches.csv', data }];
}

/** What goes with a contest's last standings. Any other tournament has none. */
export async function endingFiles(
  { games, store }: Manager,
  tournament: Tournament,
  language: Language,
): Promise<MessageFile[]> {
  if (!isEndedContest(tournament)) return [];
  const tables = contestCsv(games, tournament);
  const film = await games.contest(tournament.game).film(store, tournament);
  if (!film) return tables;
  const names = plainNames(tournament.entrants.map(({ player }) => player));
  const { first, second = first, scores = [0, 0] } = film.pairing;
  const description = text(language, 'film-alt', {
    first: names[first] ?? '',
    second: names[second] ?? '',
    firstScore: scores[0],
    secondScore: scores[1],
  });
  return [{ name: 'best-two.gif', data: film.gif, description }, ...tables];
}
