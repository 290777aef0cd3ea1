import { expect, test } from 'vitest';
import { discordLocalesOf, LANGUAGES, say } from '../../src/i18n/text.js';
import { EVERYDAY_PERMISSIONS, Permission } from '../../src/playground/standin/index.js';
import { components, privateOf, server } from '../support/server.js';

/** Ann confirms her moves, so that she can try each without playing it. */
async function annIn(language) {
  const s = await server();
  [s.ann.locale] = discordLocalesOf(language);
  await s.command(s.ann, 'settings', { confirm: true });
  const preview = async (name, options) => {
    const shown = privateOf(await s.command(s.ann, name, options));
    expect(
      components(shown).map(({ label }) => label),
      shown.content,
    ).toContain(say(language, 'button-confirm'));
    return shown.content;
  };
  return { s, preview };
}

const values = (choices) => choices.map(({ value }) => value);

test.each(LANGUAGES)('in %s, a pasted suggestion means what it did when chosen', async (language) => {
  const { s, preview } = await annIn(language);
  const paste = async (name, focused, others = {}) => {
    const choices = await s.suggest(s.ann, name, others, focused);
    expect(choices.length).toBeGreaterThan(0);
    for (const { name: label, value } of choices.slice(0, 2)) {
      const chosen = await preview(name, { ...others, [focused]: value });
      expect(await preview(name, { ...others, [focused]: label })).toBe(chosen);
    }
  };
  await s.command(s.ann, 'maze start', { size: 'small' });
  await paste('maze go', 'direction');
  await s.resign(s.ann);
  await s.begin('points');
  await paste('points discard', 'card');
  await s.resign(s.ann);

  const matches = await s.suggest(s.ann, 'game replay', {}, 'match');
  expect(matches).toHaveLength(2);
  for (const match of matches) {
    for (const typed of [match.name, match.name.toUpperCase()]) {
      expect(await s.suggest(s.ann, 'game replay', {}, 'match', typed)).toEqual([match]);
    }
  }

  const permissions = EVERYDAY_PERMISSIONS | Permission.manageGuild;
  const host = s.discord.addMember(s.guild, { username: 'host', locale: s.ann.locale, permissions });
  const [variant] = await s.suggest(host, 'tournament create', { game: 'blox' }, 'variant');
  const terms = { game: 'blox', variant: variant.name.normalize('NFD').replace(/\p{M}/gu, ''), starts: '1ч30' };
  await s.command(host, 'tournament create', terms);
  expect(s.lastPublic().content).toContain(variant.name);
});

test('a square and a card are suggested and read on a Russian keyboard', async () => {
  const { s } = await annIn('ru');
  await s.begin('battleship');
  expect(values(await s.suggest(s.ann, 'battleship place', {}, 'from', 'с7'))).toEqual(['C7']);
  expect(values(await s.suggest(s.ann, 'battleship place', { from: 'с7' }, 'to', 'Е'))).toEqual(['E7']);
  await s.command(s.ann, 'battleship place', { from: 'с7', to: 'Е7' });
  const { match } = await s.table();
  expect(JSON.stringify(match.moves)).toMatch(/C7.E7/);
  await s.resign(s.ann);

  await s.begin();
  const cards = values(await s.suggest(s.ann, 'blox add', {}, 'card'));
  expect(values(await s.suggest(s.ann, 'blox add', {}, 'card', 'ю'))).toEqual(cards);
  expect(await s.suggest(s.ann, 'blox add', {}, 'card', 'с')).toEqual([]);
  for (const card of cards) {
    const columns = await s.suggest(s.ann, 'blox add', { card }, 'column');
    expect(await s.suggest(s.ann, 'blox add', { card: card.replace('S', 'юг ') }, 'column')).toEqual(columns);
  }
});
