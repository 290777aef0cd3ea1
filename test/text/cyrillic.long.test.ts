import { expect, test } from 'vitest';
import { makeDiagram } from '../../src/games/blox/rules/diagram.js';
import { rules as blox } from '../../src/games/blox/rules/index.js';
import { readOptions } from '../../src/games/blox/rules/parse-diagram.js';
import { unwrap } from '../../src/result.js';
import { table } from '../blox/positions.js';
import { placeOf, playerOf, server } from '../support/server.js';

const LOOK_ALIKES = { A: 'А', B: 'В', C: 'С', E: 'Е', P: 'Р' };
const inCyrillic = (code) => code.replace(/[ABCEP]/g, (letter) => LOOK_ALIKES[letter]);

async function started(locale, game, options, seats = 2) {
  const s = await server();
  const members = [s.ann, s.bob, s.eve].slice(0, seats);
  for (const member of members) member.locale = locale;
  await s.manager.startMatch(placeOf(s.channel), { game, options, players: members.map(playerOf), seed: 'a' });
  await s.pass(0);
  const match = async () => (await s.table()).match;
  const mover = async () => members[s.manager.games.get(game).rules.waitingOn((await match()).state)[0]];
  return { s, match, type: async (name, typed) => s.command(await mover(), `${game} ${name}`, typed) };
}

const LOCALES = ['ru', 'en-US'];

test.each(LOCALES)('with Discord in %s, Blox plays a square and a card typed in Cyrillic', async (locale) => {
  const diagram = makeDiagram(blox.view(table({ put: 'c7=A' }), 0));
  const { match, type } = await started(locale, 'blox', unwrap(readOptions({ diagram })));
  await type('move', { from: 'с7', card: 'Е2' });
  expect((await match()).moves.map(([, move]) => move)).toEqual([expect.stringMatching(/c7.*E2/)]);
});

test.each(LOCALES)('with Discord in %s, Battleship places and fires at squares typed in Cyrillic', async (locale) => {
  const { match, type } = await started(locale, 'battleship', { nameSunk: false });
  await type('place', { from: 'с7', to: 'Е7' });
  for (const name of ['random', 'ready', 'random', 'ready']) await type(name);
  await type('fire', { at: 'с7' });
  await type('fire', { at: 'Е2' });
  const moves = (await match()).moves.map(([, move]) => move);
  expect([moves[0], ...moves.slice(-2)]).toEqual(['C7-E7', 'C7', 'E2']);
});

test.each(LOCALES)('with Discord in %s, 1000 points takes cards and a car typed in Cyrillic', async (locale) => {
  const { match, type } = await started(locale, 'points', {}, 3);
  for (const letter of ['P', 'A']) {
    for (let card: string | undefined; !card; ) {
      const { hands, played } = (await match()).state;
      const seat = played.length % 3;
      card = hands[seat].find((each) => each.startsWith(letter));
      const target = (seat + 1) % 3;
      const attacks = card && letter === 'A';
      if (attacks) await type('play', { card: inCyrillic(card), target: inCyrillic('ABC'[target]) });
      else await type('discard', { card: inCyrillic(card ?? hands[seat][0]) });
      expect((await match()).state.played[played.length]).toMatchObject(
        attacks ? { card, target } : { card: card ?? hands[seat][0] },
      );
    }
  }
});
