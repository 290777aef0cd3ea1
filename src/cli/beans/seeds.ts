import { placeOf } from '../../beans/engine/contract.js';
import { type Difference, difference, mean, rate, SEEDS_FOR_VERDICT } from '../../beans/league/statistics.js';
import { Batch, type BatchOptions, type Side, seedsOf } from './batch.js';
import { requireWritable } from './output.js';
import { readProgram, requireLoaded } from './programs.js';
import { columns, conditions, count, inBeans, inPercent, publish, type Report, replayCommand } from './report.js';

interface Match {
  readonly seed: string;
  readonly stopped: boolean;
  /** By seat. `program` is its position on the command line. */
  readonly sides: readonly (Side & { readonly program: number; readonly file: string })[];
}

/** Plays the same programs on many seeds. They change seats at each, so that no side of the map favours one. */
export async function playSeeds(given: readonly string[], options: BatchOptions): Promise<void> {
  const files = given.length === 1 ? [...given, 'house'] : given;
  const sources = await Promise.all(files.map(readProgram));
  if (options.csv !== undefined) requireWritable('csv', options.csv, files);
  const programAt = (seat: number, round: number): number => (seat + round) % files.length;
  const fixtures = seedsOf(options).map((seed, round) => ({
    seed,
    sources: files.map((_, seat) => sources[programAt(seat, round)] ?? ''),
  }));
  const batch = new Batch(options);
  try {
    requireLoaded(files, await batch.load(sources));
    const played = await batch.play(fixtures);
    const matches = fixtures.flatMap(({ seed }, round): Match[] => {
      const result = played[round];
      const sides = result?.sides.map((side, seat) => {
        const program = programAt(seat, round);
        return { program, file: files[program] ?? '', ...side };
      });
      return result && sides ? [{ seed, stopped: result.stopped, sides }] : [];
    });
    if (matches.length > 0) publish(report(files, matches, options), options);
    for (const { seed, sides } of matches) {
      requireLoaded(
        sides.map(({ file }) => `On the seed ${seed}, ${file}`),
        sides,
      );
    }
  } finally {
    await batch.close();
  }
}

/** Those who share first place share the win. */
function shareOfWin({ score }: Side, sides: readonly Side[]): number {
  return placeOf(score, sides) === 1 ? 1 / sides.filter((side) => side.score === score).length : 0;
}

function report(files: readonly string[], matches: readonly Match[], options: BatchOptions): Report {
  const playedBy = (program: number) =>
    matches.flatMap((match) =>
      match.sides.filter((side) => side.program === program).map((side) => ({ ...side, match })),
    );
  const scoresOf = (program: number): number[] => playedBy(program).map(({ score }) => score);
  const programs = files.map((file, program) => ({
    file,
    name: playedBy(program)[0]?.name ?? '',
    meanScore: mean(scoresOf(program), 0),
    winRate: rate(playedBy(program).map((side) => shareOfWin(side, side.match.sides))),
    inertMatches: playedBy(program).filter(({ inert }) => inert).length,
  }));
  const differences = files.slice(1).map((_, index) => ({
    against: index + 1,
    ...difference(scoresOf(0), scoresOf(index + 1)),
  }));
  const label = (program: number): string => {
    const file = files[program] ?? '';
    return files.indexOf(file) === files.lastIndexOf(file) ? file : `${file} #${program + 1}`;
  };
  const replay = ({ seed, sides }: Match): string =>
    `  ${replayCommand(
      sides.map(({ file }) => file),
      seed,
      options,
    )}`;
  const lead = ({ score, program, match }: ReturnType<typeof playedBy>[number]): number =>
    score - Math.max(...match.sides.filter((side) => side.program !== program).map((side) => side.score));
  const [worst] = playedBy(0).toSorted((one, other) => lead(one) - lead(other));
  const text = [
    ...columns([
      ['Mean beans', 'Win rate', 'Program'],
      ...programs.map((each, index) => [
        inBeans(each.meanScore),
        inPercent(each.winRate),
        `${each.name} (${label(index)})`,
      ]),
    ]),
    `${conditions(options)}: ${count(matches.length, 'match', 'matches')}${matches.length > 1 ? ', with 95% intervals' : ''}`,
    '',
    ...differences.flatMap((gap) => verdict(gap, label(0), label(gap.against))),
    ...programs.flatMap(({ inertMatches }, program) => {
      const first = playedBy(program).find(({ inert }) => inert);
      const often = count(inertMatches, 'match', 'matches');
      return first ? ['', `${label(program)} went inert in ${often}. To see why:`, replay(first.match)] : [];
    }),
    ...(worst ? ['', `To replay the worst match of ${label(0)}:`, replay(worst.match)] : []),
  ];
  const csv = matches.flatMap(({ seed, sides }) =>
    sides.map(({ file, name, score, inert }, seat) => [
      seed,
      seat + 1,
      file,
      name,
      score,
      placeOf(score, sides),
      +inert,
    ]),
  );
  return {
    text,
    json: { complete: matches.length === options.seeds, programs, differences, matches },
    csv: [['Seed', 'Seat', 'File', 'Name', 'Beans', 'Place', 'Inert'], ...csv],
  };
}

function verdict(gap: Difference, one: string, other: string): string[] {
  const conclusions: Record<Difference['verdict'], string> = {
    better: `${one} scores more than ${other}, beyond chance.`,
    worse: `${one} scores less than ${other}, beyond chance.`,
    'within-chance': `The difference between ${one} and ${other} could be chance. More seeds would show a smaller one.`,
    'too-few-seeds': `Too few seeds to tell ${one} from ${other}: play at least ${SEEDS_FOR_VERDICT}.`,
  };
  return [conclusions[gap.verdict], `  Difference in beans a match: ${inBeans(gap)}`];
}
