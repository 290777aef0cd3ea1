import { describe, expect, test } from 'vitest';
import { GAMES, TOPICS } from '../../src/games/index.js';
import { discordLocalesOf, LANGUAGES } from '../../src/i18n/text.js';
import { EVERYDAY_PERMISSIONS, Permission } from '../../src/playground/standin/index.js';
import { Random } from '../../src/sdk/random.js';
import { components, privateOf, server } from '../support/server.js';
import { FILES } from './folders.js';
import { CALLS } from './source.js';

const MESSAGE = 2000;
const ALT_TEXT = 1024;
const NAME = 32;
/** By the code that comes just before the call. */
const USES = [
  ['a button', /(\blabel: |\bbutton\(\s*(\w+\([^()]*\)|[\w.'-]+),\s*)$/, 80],
  ['a description or a choice', /\b(description|name): $/, 100],
  ['a placeholder', /\bplaceholder(:| =) $/, 150],
  ['a picture’s description', /\baltText: $/, ALT_TEXT],
];

/** With the longest wording at each choice, and `filler` characters for each value. */
function longest(file, node, filler) {
  const measure = (child) => longest(file, child, filler);
  switch (node?.type) {
    case 'Pattern':
      return node.elements.reduce((sum, element) => sum + measure(element), 0);
    case 'TextElement':
    case 'StringLiteral':
      return node.value.length;
    case 'Placeable':
      return measure(node.expression);
    case 'SelectExpression':
      return Math.max(...node.variants.map(({ value }) => measure(value)));
    case 'MessageReference':
      return measure(file.patterns.get([node.id.name, node.attribute?.name].filter(Boolean).join('.')));
    default:
      return filler;
  }
}

describe.each(FILES.map((file) => [file.path, file]))('%s', (_, file) => {
  test('has no text too long for a message', () => {
    expect(file.ids.filter((id) => longest(file, file.patterns.get(id), NAME) > MESSAGE)).toEqual([]);
  });

  test.each(USES)('has no text too long for %s', (_use, before, limit) => {
    const calls = CALLS.filter((call) => call.folder === file.folder && before.test(call.before));
    // An id that some call spells out is not taken for one that a template makes.
    const made = file.ids.filter((id) => !CALLS.some(({ ids }) => ids.includes(id)));
    const used = calls.flatMap(({ ids, templates }) => [
      ...ids,
      ...made.filter((id) => templates.some((template) => template.test(id))),
    ]);
    // These hold numbers, cards and squares, and no names.
    expect(used.filter((id) => longest(file, file.patterns.get(id), 6) > limit)).toEqual([]);
  });
});

const TAPS = 24;

/** Starting it registers the commands. The stand-in refuses a command, a label or a placeholder that is too long. */
async function serverIn(language) {
  const [locale] = discordLocalesOf(language);
  const made = await server({ locale });
  const permissions = EVERYDAY_PERMISSIONS | Permission.manageGuild;
  // Each mark is escaped, and namesakes are told apart by their user names, so no name is longer.
  const members = ['a', 'b'].map((letter) => {
    const username = letter.padEnd(NAME, '_');
    return made.discord.addMember(made.guild, { username, displayName: '*'.repeat(NAME), locale, permissions });
  });
  return { ...made, members };
}

/** The bot cuts what is too long, so that it reaches the limit exactly. */
function expectWhole(messages) {
  expect(messages.length).toBeGreaterThan(0);
  for (const { content, attachments } of messages) {
    expect(content.length, content).toBeLessThan(MESSAGE);
    for (const { description = '' } of attachments) expect(description.length, description).toBeLessThan(ALT_TEXT);
  }
}

/** Uses one control of the member's hand, whichever it is. */
async function tapAtRandom({ command, settled, discord }, member, random) {
  const hand = privateOf(await command(member, 'hand'));
  const controls = components(hand).filter(({ custom_id, disabled }) => custom_id && !disabled);
  if (controls.length === 0) return [hand];
  const { custom_id, options } = random.pick(controls);
  const shown = structuredClone({ content: hand.content, attachments: hand.attachments });
  const tap = options
    ? discord.select(member, hand, custom_id, random.pick(options).value)
    : discord.click(member, hand, custom_id);
  return [shown, ...(await settled(tap)).messages];
}

describe.each(LANGUAGES)('in %s, with the longest names,', (language) => {
  test('the commands register, and each help page and list is whole', async () => {
    const { command, members } = await serverIn(language);
    const pages = TOPICS.map(({ id }) => ['help', { game: id }]);
    for (const [name, options] of [...pages, ['settings'], ['games'], ['privacy delete'], ['beans starter']]) {
      expectWhole((await command(members[0], name, options)).messages);
    }
  });

  test.each(GAMES.map(({ id }) => id))('each message of a match of %s is whole', async (game) => {
    const made = await serverIn(language);
    const { command, discord, members } = made;
    const [one, opponent] = members;
    if (game === 'maze') expectWhole((await command(one, 'maze start')).messages);
    else {
      expectWhole((await command(one, `${game} challenge`, { opponent })).messages);
      const invitation = made.lastPublic();
      await made.settled(discord.click(opponent, invitation, components(invitation)[0].custom_id));
    }
    const random = new Random('limits', game);
    const players = game === 'maze' ? [one] : members;
    for (let tap = 0; tap < TAPS; tap++) expectWhole(await tapAtRandom(made, players[tap % players.length], random));
    for (const name of ['board', 'games', 'game draw']) expectWhole((await command(one, name)).messages);
    // A maze is drawn by chance, and its walker may have died by now.
    if ((await made.table()).match) await made.resign(one);
    expectWhole((await command(one, 'leaderboard')).messages);
    expectWhole(discord.everPublic);
  });
});
