import { average, type Estimate, mean, rate } from '../../beans/league/statistics.js';
import { type LeagueResult, leagueStandings, outcomeOf } from '../../beans/league/table.js';
import { type BatchOptions, type Played, seedsOf } from './batch.js';
import { columns, conditions, count, inBeans, inPercent, type Report } from './report.js';

const SHARE_OF_WIN = { won: 1, drawn: 0.5, lost: 0 } as const;
const SEATS = [0, 1] as const;

export interface Entry {
  readonly file: string;
  readonly name: string;
  readonly source: string;
  /** Why it plays no match. */
  readonly forfeit?: string;
}

/** `played` is missing from a match that was forfeited before it began. */
type Result = LeagueResult & { readonly played: Played | undefined };

export function leagueReport(
  entries: readonly Entry[],
  results: readonly Result[],
  total: number,
  options: BatchOptions,
): Report {
  const standings = leagueStandings(entries.length, results).map(({ entrant, ...standing }) => {
    const { file = '', name = '', forfeit = null } = entries[entrant] ?? {};
    return { program: entrant, file, name, ...standing, ...figuresOf(entrant, results), forfeit };
  });
  const complete = results.length === total;
  const hasIntervals = standings.some(({ winRate }) => winRate?.interval);
  const matchCount = `${complete ? '' : `only ${results.length} of `}${count(total, 'match', 'matches')}`;
  const text = [
    ...columns([
      ['Place', 'Points', 'Won', 'Drawn', 'Lost', 'Mean beans', 'Win rate', 'Program'],
      ...standings.map(({ place, points, won, drawn, lost, meanScore, winRate, name, file, forfeit, inertMatches }) => [
        ...[place, points, won, drawn, lost],
        meanScore ? inBeans(meanScore) : '-',
        winRate ? inPercent(winRate) : '-',
        forfeit ? `${file}, forfeits` : `${name} (${file})${inertMatches ? `, inert in ${inertMatches}` : ''}`,
      ]),
    ]),
    `${conditions(options)}: ${matchCount}${hasIntervals ? ', with 95% intervals' : ''}`,
  ];
  const seeds = seedsOf(options);
  const matches = results.map(({ round, sides, scores, forfeits, played }) => ({
    seed: seeds[round],
    stopped: played?.stopped ?? false,
    sides: SEATS.map((seat) => ({
      program: sides[seat],
      file: entries[sides[seat]]?.file,
      score: scores[seat],
      inert: played?.sides[seat]?.inert ?? false,
      forfeit: forfeits?.[seat] ?? false,
    })),
  }));
  const csv = [
    [
      ...['Place', 'File', 'Name', 'Points', 'Won', 'Drawn', 'Lost', 'Beans', 'Beans against'],
      ...['Mean beans', 'Win rate'].flatMap((figure) => [figure, `${figure} low`, `${figure} high`]),
      ...['Inert matches', 'Forfeit'],
    ],
    ...standings.map((each) => [
      ...[
        each.place,
        each.file,
        each.name,
        each.points,
        each.won,
        each.drawn,
        each.lost,
        each.beans,
        each.beansAgainst,
      ],
      ...[each.meanScore, each.winRate].flatMap(cells),
      ...[each.inertMatches, each.forfeit ?? ''],
    ]),
  ];
  return { text, json: { complete, standings, matches }, csv };
}

/** Matches on one seed share a map, so each seed is one sample. */
function figuresOf(entrant: number, results: readonly Result[]) {
  const own = results.flatMap((result) =>
    SEATS.filter((seat) => result.sides[seat] === entrant).map((seat) => ({
      round: result.round,
      side: result.played?.sides[seat],
      share: SHARE_OF_WIN[outcomeOf(result, seat)],
    })),
  );
  const bySeed = (rows: typeof own, figure: (row: (typeof own)[number]) => number): number[] =>
    [...new Set(rows.map(({ round }) => round))].map((seed) =>
      average(rows.filter(({ round }) => round === seed).map(figure)),
    );
  const played = own.filter(({ side }) => side);
  const scores = bySeed(played, ({ side }) => side?.score ?? 0);
  return {
    meanScore: played.length > 0 ? mean(scores, 0) : null,
    winRate: played.length > 0 ? rate(bySeed(own, ({ share }) => share)) : null,
    inertMatches: played.filter(({ side }) => side?.inert).length,
  };
}

function cells(estimate: Estimate | null): (number | string)[] {
  const [low, high] = estimate?.interval ?? [];
  return [estimate?.value, low, high].map((value) => (value === undefined ? '' : Number(value.toFixed(3))));
}
