import { FORMATS } from '../../src/manager/tournament/record.js';
import { pairAnnouncements } from '../faults/announcements.js';
import { brokenPromises, contestResults } from '../faults/checks.js';
import type { Evidence } from '../faults/evidence.js';
import { faultRun } from '../faults/run.js';
import type { Row, Run } from '../suite.js';

const FULL = { kills: 500, channelsPerGame: 3, killsPerContest: 50 };
const QUICK = { kills: 7, channelsPerGame: 2, killsPerContest: 7 };
const KILLS_PER_NOTE = 25;
const EXAMPLES = 3;

async function note(kills: number, evidenceSoFar: () => Promise<Evidence>): Promise<void> {
  if (kills % KILLS_PER_NOTE !== 0) return;
  const evidence = await evidenceSoFar();
  const open = Object.entries(brokenPromises(evidence)).map(([name, cases]) => `${name} ${cases.length}`);
  console.error(`${kills} kills, ${evidence.matches.length} matches. Before recovery: ${open.join(', ')}`);
}

function sizeOf({ full, kills }: Run): typeof FULL {
  if (kills === undefined) return full ? FULL : QUICK;
  return { ...FULL, kills, killsPerContest: Math.min(kills, FULL.killsPerContest) };
}

export default async function* suite(run: Run): AsyncIterable<Row> {
  const enough = new AbortController();
  const cut = (): void => enough.abort();
  process.once('SIGTERM', cut);
  const processes = run.store === 'sqlite' ? 1 : 2;
  const plan = { ...sizeOf(run), seed: run.seed, store: run.store, processes, enough: enough.signal, onKill: note };
  const { evidence, kills, struck, cutShort, crashes, faultsEndedAt } = await faultRun(plan);
  process.off('SIGTERM', cut);
  const matches = evidence.matches.map(({ match }) => match);
  const ended = matches.filter(({ ending }) => ending);
  const { due, repeats, late } = pairAnnouncements(evidence);
  const refused = evidence.sightings.filter(({ content }) => content.includes('move was not made')).length;
  const row = (measure: string, value: number, detail: string): Row => ({
    ...{ measure: `Faults: ${measure}`, unit: '' },
    ...{ value, detail },
  });

  yield row(
    'kills',
    kills,
    `on ${run.store}, ${processes === 1 ? 'one process' : 'two processes'}; ${cutShort} interactions were unanswered at a kill`,
  );
  for (const [name, times] of struck)
    yield row(name, times, name === 'store full' ? `with the locks, ${refused} requests were refused` : 'lives');
  yield row(
    'moves stored',
    matches.reduce((sum, { moves }) => sum + moves.length, 0),
    `${matches.length} matches, ${ended.length} ended, ${ended.filter(({ ending }) => ending?.ratings).length} rated, ` +
      `${matches.filter(({ players }) => players.some(({ level }) => level)).length} against the computer`,
  );
  const inTournaments = matches.filter(({ tournament }) => tournament);
  const formats = FORMATS.map(
    (name) => `${evidence.tournaments.filter(({ format }) => format === name).length} ${name}`,
  );
  const endedInFaults = inTournaments.filter(({ ending }) => ending && ending.at <= faultsEndedAt).length;
  yield row(
    'tournaments',
    evidence.tournaments.length,
    `${formats.join(', ')}; ${inTournaments.length} matches, ${endedInFaults} ended before the last kill, ` +
      `${inTournaments.filter(({ tournament }) => tournament?.replay).length} replays`,
  );
  const atTables = matches.filter(({ id }) => evidence.tables.includes(id));
  yield row(
    'tables',
    evidence.tables.length,
    `${atTables.filter(({ startedAt }) => startedAt <= faultsEndedAt).length} started before the last kill, ` +
      `${atTables.filter(({ players }) => players.some(({ level }) => level)).length} with a computer, ` +
      `${atTables.filter(({ ending }) => ending?.ratings).length} rated`,
  );
  yield row('Beans matches', evidence.bookings.length, `${contestResults(evidence).size} results posted`);
  yield row('announcements repeated', repeats, `of ${due}; ${late} came only as a line, after the next move`);
  yield { ...row('crashes of its own', crashes, 'lives that ended before the kill'), atMost: 0 };
  for (const [name, cases] of Object.entries(brokenPromises(evidence)))
    yield { ...row(name, cases.length, JSON.stringify(cases.slice(0, EXAMPLES))), atMost: 0 };
}
