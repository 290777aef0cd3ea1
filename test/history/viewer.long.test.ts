import { expect, test } from 'vitest';
import { encodePng } from '../../src/drawing/encode/png.js';
import { Action } from '../../src/games/blox/rules/types.js';
import { findMatch } from '../../src/manager/match/find.js';
import { MATCHES } from '../../src/manager/match/record.js';
import { replay } from '../../src/sdk/replay.js';
import { samePicture } from '../drawing/pixels.js';
import { confirm } from '../erasure/kit.js';
import { buttonOf, components, privateOf, publicOf, server } from '../support/server.js';
import { upgradedClub } from '../upgrade/club.js';
import { SOURCES } from '../upgrade/release.js';
import { exported, finished, forge, history, listed, open, playOn, press, start } from './kit.js';

const HIDDEN = /no such finished match/;

test('the viewer steps through a match, as a picture or as text', async () => {
  const s = await server();
  const match = await finished(s, 'blox', 12);
  let shown = await open(s, s.ann);
  expect(shown.content).toMatch(/Step 0 of 13.*starting position.*Your side/s);
  expect(buttonOf(shown, 'Previous').disabled).toBe(true);
  for (const [label, step] of [
    ['Next', 1],
    ['Forward 10', 11],
    ['Previous', 10],
    ['Back 10', 0],
    ['Last', 13],
  ]) {
    shown = await press(s, s.ann, shown, label);
    expect(shown.content).toContain(`Step ${step} of 13`);
    expect(shown.attachments).toMatchObject([{ filename: 'blox.png', description: expect.any(String) }]);
  }
  expect(shown.content).toMatch(/\*\*Bob\*\* resigned.*\*\*Ann\*\* wins/s);
  shown = await press(s, s.ann, await press(s, s.ann, shown, 'Show as text'), 'First');
  expect([shown.attachments, shown.content]).toEqual([[], expect.stringContaining('```')]);
  expect((await press(s, s.ann, shown, 'Export')).attachments).toHaveLength(2);
  expect(publicOf(await s.click(s.ann, shown, 'Post replay')).attachments[0].filename).toBe('blox-replay.gif');
  for (const step of ['999', '-1', 'x'])
    expect((await forge(s, s.eve, `past:${match.id}:${step}`)).content).toMatch(/Step (0|13) of 13.*spectator/s);

  await s.store.update(MATCHES, [s.guild.id, match.id], (old) => ({ ...old, moves: [[0, 'nonsense']] }));
  expect((await open(s, s.ann)).content).toMatch(/only its last position/);
});

test('a placement and a hand are shown to their player alone', async () => {
  const s = await server();
  const ships = await finished(s, 'battleship', 16);
  const [[, own], [, seen]] = [await exported(s, s.ann, ships.id), await exported(s, s.eve, ships.id)];
  const count = (moves) => moves.match(/^ *\d+\. /gm).length;
  expect(count(own)).toBeGreaterThan(count(seen));
  expect(seen).not.toMatch(/Your move|\*\*/);

  const cards = await finished(s, 'blox', 2, () => ({ action: Action.EXCHANGE }));
  const { rules, words } = s.manager.games.get('blox');
  const [, afterOne] = replay(rules, cards);
  const altFor = (viewer) => words.altText(rules.view(afterOne, viewer), { language: 'en', names: ['Ann', 'Bob'] });
  const alts = [];
  for (const member of [s.ann, s.bob, s.eve])
    alts.push((await forge(s, member, `past:${cards.id}:1`)).attachments[0].description);
  expect(alts).toEqual([0, 1, 'spectator'].map(altFor));
  expect(new Set(alts).size).toBe(3);
});

test('a takeback and a seat that left are steps', async () => {
  const s = await server();
  const table = await start(s, 'points', [s.ann, s.bob, s.eve]);
  await playOn(s, 3);
  await s.resign(s.eve);
  await playOn(s, 2);
  await s.resign(s.bob);
  expect((await exported(s, s.eve, table))[1]).toMatch(/4\. Eve left the match.*7\. Bob resigned/s);
  expect((await history(s, s.eve)).content).toContain('Place 3 of 3');

  const duel = await start(s, 'blox');
  await playOn(s, 2);
  // The boards of the moves above may be posted after it.
  const offer = publicOf(await s.command(s.ann, 'game takeback'));
  await s.click(s.bob, offer, components(offer)[0].label);
  await playOn(s, 1);
  await s.resign(s.bob);
  expect((await exported(s, s.eve, duel))[1]).toMatch(/3\. Ann took back.*\n +4\. /);
});

test.each([
  ['a private thread', (s) => s.discord.addThread(s.channel, { private: true, withBot: true })],
  ['a private channel', (s) => s.discord.addChannel(s.guild, { private: true })],
])('a match in %s is for its players', async (_, make) => {
  const s = await server();
  const place = make(s);
  await s.begin('blox', {}, place);
  await s.resign(s.bob, place);
  const { lastMatchId: match } = await s.table(place);
  expect(listed(await history(s, s.bob, { player: s.ann }))).toEqual([match]);
  expect(listed(await history(s, s.eve, { player: s.ann }))).toEqual([]);
  expect(await s.suggest(s.eve, 'game replay', {}, 'match', match)).toEqual([]);
  for (const name of ['game replay', 'game export'])
    expect(privateOf(await s.command(s.eve, name, { match })).content).toMatch(HIDDEN);
  for (const name of ['past', 'past-replay', 'past-export', 'past-open'])
    expect((await forge(s, s.eve, `${name}:${match}:0`)).content).toMatch(HIDDEN);
  expect(listed(await forge(s, s.eve, `history:${s.ann.id}::b:zzzzzzzzz:`))).toEqual([]);
  expect((await forge(s, s.eve, `history:${s.ann.id}/${s.ann.id}::top`)).content).not.toContain('Blox');

  const elsewhere = await s.command(s.ann, 'game replay', { match });
  expect([publicOf(elsewhere), privateOf(elsewhere).attachments.length]).toEqual([undefined, 1]);
  expect(publicOf(await s.command(s.ann, 'game replay', { match }, place)).attachments).toHaveLength(1);
});

test('the daily maze, a running match and another server give nothing away', async () => {
  const s = await server();
  await s.command(s.ann, 'maze daily');
  await s.resign(s.ann);
  const [daily] = listed(await history(s, s.ann));
  expect(listed(await history(s, s.eve, { player: s.ann }))).toEqual([]);
  expect((await forge(s, s.eve, `past:${daily}:1`)).content).toMatch(HIDDEN);
  expect(publicOf(await s.command(s.ann, 'game replay', { match: daily }))).toBeUndefined();

  const { id } = await finished(s);
  const running = await start(s, 'blox');
  expect((await forge(s, s.ann, `past:${running}:0`)).content).toMatch(HIDDEN);
  const guild = s.discord.addGuild();
  const [abroad, ann] = [s.discord.addChannel(guild), s.discord.addMember(guild, { id: s.ann.id, username: 'ann' })];
  expect(listed(await history(s, ann, {}, abroad))).toEqual([]);
  expect((await forge(s, ann, `past:${id}:0`, abroad)).content).toMatch(HIDDEN);
});

test('an erased member stays erased, even in a viewer that was open', async () => {
  const s = await server();
  const { id } = await finished(s);
  const shown = await open(s, s.bob);
  await confirm(s, s.ann);
  await expect.poll(async () => (await findMatch(s.manager, s.guild.id, id)).players[0].id).toBe('');
  const after = await press(s, s.bob, shown, 'Next');
  const texts = [after.content, after.attachments[0].description, (await history(s, s.bob)).content];
  expect([...texts, ...(await exported(s, s.bob, id))].join()).not.toMatch(/\bAnn\b/);
  expect(listed(await history(s, s.ann))).toEqual([]);
  expect((await s.backend.range('index/', 'index/~', 100)).join()).not.toContain(s.ann.id);
});

test('every match that the first release finished is listed, and steps to its end', async () => {
  const { command, use, members, channels, backend } = await upgradedClub(SOURCES[0]);
  const { ann } = members;
  const channel = channels['blox-finished'];
  const stored = (await backend.range(`match/${channel.guildId}/`, `match/${channel.guildId}/~`, 500))
    .map(([, text]) => JSON.parse(text).data)
    .filter(({ ending, players }) => ending && players.some(({ id }) => id === ann.id));
  const ids = [];
  for (let list = privateOf(await command(ann, channel, 'history')); list; ) {
    for (const id of listed(list)) {
      ids.push(id);
      const first = privateOf(await use(ann, list, 'past-open', id));
      const [last] = (await use(ann, first, buttonOf(first, 'Last').custom_id)).messages;
      expect(last.content).toMatch(/Step (\d+) of \1\*/);
    }
    const older = components(list).find(({ label, disabled }) => label === 'Older' && !disabled);
    list = older && (await use(ann, list, older.custom_id)).messages[0];
  }
  expect(stored.length).toBeGreaterThan(2);
  expect(ids.toSorted()).toEqual(stored.map(({ id }) => id).sort());
});

test.each([
  ['blox', 2],
  ['battleship', 16],
])('a past position of %s marks no button, since it has none', async (id, moves) => {
  const s = await server();
  const match = await finished(s, id, moves);
  const { rules, pictures } = s.manager.games.get(id);
  const state = [...replay(rules, match)].at(-1);
  const [seat] = rules.waitingOn(state);
  const member = [s.ann, s.bob][seat];
  const last = await forge(s, member, `past:${match.id}:999`);
  const [{ data }] = (await press(s, member, last, 'Previous')).attachments;
  const isDrawn = async (readOnly) => {
    const picture = pictures.draw(rules.view(state, seat), { language: 'en', names: ['Ann', 'Bob'], readOnly });
    return samePicture(data, await encodePng(picture, id));
  };
  expect([await isDrawn(true), await isDrawn(false)]).toEqual([true, false]);
});
