import { expect, test } from 'vitest';
import { csvBytes } from '../../src/csv.js';
import { bracketPart, rowsShown } from '../../src/discord/messages/standings/excerpt.js';
import { standingsCsv, standingsView } from '../../src/discord/messages/standings/index.js';
import { NOBODY } from '../../src/manager/members/players.js';
import { standingsOf } from '../../src/manager/tournament/formats/index.js';
import { fieldOf, play, sizes } from './pairings-play.js';

const log = { error: ({ err }) => expect.unreachable(err.stack) };
const audience = (language = 'en', files = true) => ({ language, files, log });

test.each([
  ['knockout', 2],
  ['knockout', 128],
  ['round-robin', 24],
  ['swiss', 33],
])('the standings of a %s of %i keep to their limits, and to the focus', async (format, size) => {
  for (const [results, language] of [
    [0, 'en'],
    [size, 'fr'],
    [999, 'en'],
  ]) {
    const tournament = play(format, size, { results, troubled: true });
    for (const { player } of tournament.entrants) player.name = player.name.padEnd(32, '_');
    const { files, text } = await standingsView(tournament, '*'.repeat(200), audience(language), size - 1);
    expect(text.length).toBeLessThanOrEqual(1200);
    expect(text).toMatch(new RegExp(`👉.*P${size}x`));
    expect(files[0].description.length).toBeLessThanOrEqual(1024);
    expect(files[0].data.readUInt32BE(20)).toBeLessThan(1200);
  }
});

test('any entrant can be kept in view', () => {
  for (const results of [0, 40, 90, 999]) {
    const tournament = play('knockout', 100, { results, troubled: true });
    const standings = standingsOf(tournament);
    for (const seed of sizes(0, 99)) {
      const [lines] = bracketPart(tournament, seed).columns;
      const rows = rowsShown(standings, seed).map((row) => row.seed);
      expect([lines.length, lines.includes(seed), rows.length, rows.includes(seed)]).toEqual([16, true, 16, true]);
    }
  }
});

test('the text says what is left out, keeps names as text, and forgets an erased one', async () => {
  const tournament = play('swiss', 20, { results: 0 });
  tournament.entrants[0].player.name = '@everyone *hi*';
  const view = () => standingsView(tournament, '<@1>', audience('en', false));
  const { files, text } = await view();
  expect(files).toEqual([]);
  expect(text).toContain('@\u200beveryone \\*hi\\*');
  expect(text).toContain('4 more players are not shown');
  expect(text).not.toContain('<@1>');
  tournament.entrants[0].player = NOBODY;
  expect((await view()).text).toContain('1 · **???**');
});

test.each([0, 1, 5])('a knockout of %i that has not started lists its entrants', async (size) => {
  const { files, text } = await standingsView({ ...fieldOf('knockout', size), stage: 'open' }, 'Cup', audience());
  expect([files.length, text.split('\n').length]).toEqual([1, 2 + size]);
});

test.each(['=1+1', '+x', '-1', '@a', '007', '1/2', ' =1', '\t=1', 'TRUE', 'May 5'])('%j stays text', (name) => {
  expect(csvBytes([[name, -1]]).toString()).toBe(`\ufeff"'${name}",-1\r\n`);
});

test('the export has the standings and the pairings', () => {
  const tournament = play('swiss', 2, { results: 0 });
  tournament.entrants[0].player.name = 'Zoé, "Z"';
  tournament.pairings[0].result = 'first';
  const [standings, pairings] = standingsCsv(tournament).map(({ data }) => data.toString().split('\r\n'));
  expect(standings[0].split(',')).toHaveLength(11);
  expect(standings[1]).toBe('1,"Zoé, ""Z""","user1",1,1,1,0,0,0,0,""');
  expect(pairings[1]).toBe('1,1,"Zoé, ""Z""","P2x","win","Zoé, ""Z""","",0');
});
