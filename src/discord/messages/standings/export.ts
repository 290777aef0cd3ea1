import { csvBytes } from '../../../csv.js';
import { shippedText } from '../../../i18n/text.js';
import { standingsOf, TIE_BREAKS, winnerOf } from '../../../manager/tournament/formats/index.js';
import type { Pairing, Tournament } from '../../../manager/tournament/record.js';
import type { MessageFile } from '../message.js';
import { plainNames } from '../names.js';

const text = shippedText('standings');

const STANDING_COLUMNS = [
  'csv-place',
  'csv-name',
  'csv-username',
  'csv-seed',
  'csv-points',
  'tie-break-wins',
  'csv-draws',
  'csv-losses',
];
const PAIRING_COLUMNS = [
  'csv-round',
  'csv-pairing',
  'csv-first',
  'csv-second',
  'csv-result',
  'csv-winner',
  'csv-forfeit',
  'csv-replays',
];

function resultId({ second, result }: Pairing): string {
  if (second === undefined) return 'result-bye';
  return result === 'first' || result === 'second' ? 'result-won' : `result-${result ?? 'open'}`;
}

/** The standings and the pairings, in the tournament's language. */
export function standingsCsv(tournament: Tournament): MessageFile[] {
  const { entrants, language, format } = tournament;
  const names = plainNames(entrants.map(({ player }) => player));
  const nameOf = (seed: number | undefined): string => (seed === undefined ? '' : (names[seed] ?? ''));
  const word = (id: string): string => text(language, id);
  const flag = (isSet: boolean | undefined): string => (isSet ? word('csv-yes') : '');
  // Wins have their column already.
  const tieBreaks = TIE_BREAKS[format].filter((name) => name !== 'wins');
  // A contest has seeds of another kind.
  const columns = STANDING_COLUMNS.map((id) => (id === 'csv-seed' && tournament.contest ? 'csv-entry' : id));
  const standings = [
    [...columns, ...tieBreaks.map((name) => `tie-break-${name}`), 'csv-withdrawn'].map(word),
    ...standingsOf(tournament).map((row) => [
      row.place,
      nameOf(row.seed),
      entrants[row.seed]?.player.username ?? '',
      row.seed + 1,
      row.points,
      row.wins,
      row.draws,
      row.losses,
      ...row.tieBreaks.filter((_, index) => TIE_BREAKS[format][index] !== 'wins'),
      flag(entrants[row.seed]?.withdrawn),
    ]),
  ];
  const pairings = [
    PAIRING_COLUMNS.map(word),
    ...tournament.pairings
      .toSorted((one, other) => one.round - other.round || one.slot - other.slot)
      .map((pairing) => [
        pairing.round,
        pairing.slot + 1,
        nameOf(pairing.first),
        nameOf(pairing.second),
        word(resultId(pairing)),
        nameOf(winnerOf(pairing)),
        flag(pairing.forfeit),
        pairing.draws ?? Number(pairing.result === 'draw'),
      ]),
  ];
  return [
    { name: 'standings.csv', data: csvBytes(standings) },
    { name: 'pairings.csv', data: csvBytes(pairings) },
  ];
}
