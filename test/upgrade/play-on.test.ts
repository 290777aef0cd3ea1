import { expect, test } from 'vitest';
import { upgradedClub } from './club.js';
import { playToEnd } from './play-on.js';
import { releasedTable, SOURCES } from './release.js';

test('a game of Blox begun on the release is finished, and rated from the ratings that the release gave', async () => {
  const club = await upgradedClub(SOURCES[0]);
  const { ranks, ending } = await playToEnd(club, releasedTable('blox').match, club.channels.blox);
  expect(ending.ratings.map(({ before }) => before)).toEqual([1138, 927]);
  expect(club.discord.messages(club.channels.blox).at(-1).content).toContain(`**Ann** ${ending.ratings[0].after}`);
  const { messages } = await club.command(club.members.mod, club.channels.blox, 'leaderboard', { game: 'blox' });
  const record = { '1,2': '2 won, 0 drawn, 0 lost', '1,1': '1 won, 1 drawn, 0 lost', '2,1': '1 won, 0 drawn, 1 lost' };
  expect(messages[0].content).toContain(`**Ann** · **${ending.ratings[0].after}** · ${record[ranks.join()]}`);
});

test('a channel still shows the last game that it finished on the release', async () => {
  const { command, members, channels } = await upgradedClub(SOURCES[0]);
  const results = {
    'blox-finished': /Ann\*\* wins.*1138/s,
    'points-finished': /Ann\*\* wins.*1138/s,
    'battleship-finished': /Bob\*\* wins.*1138/s,
    drawn: /draw.*1032/s,
    claimed: /Dan\*\* wins/,
    erased: /Cat\*\* wins/,
    'computer-resigned': /bot\*\* wins.*Unrated/s,
    closed: /^(?!.*(wins|draw)).*Unrated/s,
    abandoned: /^(?!.*(wins|draw)).*Unrated/s,
  };
  for (const [name, result] of Object.entries(results))
    expect.soft((await command(members.mod, channels[name], 'board')).messages[0].content, name).toMatch(result);
});
