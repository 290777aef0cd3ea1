import { describe, expect, test } from 'vitest';
import { GAMES, TOPICS } from '../../src/games/index.js';
import { discordLocalesOf } from '../../src/i18n/text.js';
import { EVERYDAY_PERMISSIONS, Permission } from '../../src/playground/standin/index.js';
import { Random } from '../../src/sdk/random.js';
import { components, privateOf, server } from '../support/server.js';

export const MESSAGE = 2000;
export const ALT_TEXT = 1024;
export const NAME = 32;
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

export function testWholeIn(languages) {
  describe.each(languages)('in %s, with the longest names,', (language) => {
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
}
