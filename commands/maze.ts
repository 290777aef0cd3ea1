import type { Command, Runnable } from '../src/discord/interactions/command.js';
import { findTypedIn, moveCommand, suggestionLabel } from '../src/discord/interactions/game-commands/move.js';
import { dailyCommand, startCommand } from '../src/discord/interactions/game-commands/solo.js';
import { maze } from '../src/games/maze/index.js';
import { MAX_HP, MIN_HP, MONSTER_STRENGTH, SIZES, USUAL_HP, type View } from '../src/games/maze/rules/types.js';
import { text } from '../src/games/maze/text.js';
import { couldMean, readMove } from '../src/games/maze/typed.js';
import { say } from '../src/i18n/text.js';
import { privateMatches } from '../src/manager/members/private.js';

const MAX_NAME_LENGTH = 32;

const sizes = SIZES.map((size) => ({ value: size, name: text.all(`size-${size}`) }));

const start = startCommand(maze, {
  description: text.all('command-start'),
  options: [
    {
      name: 'name',
      type: 'string',
      description: text.all('option-name', { max: MAX_NAME_LENGTH }),
      maxLength: MAX_NAME_LENGTH,
    },
    {
      name: 'hp',
      type: 'integer',
      description: text.all('option-hp', { min: MIN_HP, max: MAX_HP, usual: USUAL_HP, cost: MONSTER_STRENGTH }),
      min: MIN_HP,
      max: MAX_HP,
    },
    { name: 'size', type: 'string', description: text.all('option-size'), choices: sizes },
  ],
  read({ interaction: { options } }) {
    const size = SIZES.find((each) => each === options.getString('size')) ?? 'medium';
    const alias = options.getString('name');
    return { options: { size, hp: options.getInteger('hp') ?? USUAL_HP, daily: false }, ...(alias && { alias }) };
  },
});

const go: Runnable = {
  ...moveCommand(maze, {
    description: text.all('command-go'),
    options: [
      {
        name: 'direction',
        type: 'string',
        description: text.all('option-direction'),
        required: true,
        autocomplete: true,
      },
    ],
    read: (_view, { direction = '' }, language) => readMove(direction, language),
  }),
  // A direction has many spellings and a name in each language, where the usual suggestions know only one.
  async suggest(asker, given) {
    const { manager, place, player, language } = asker;
    const own = await findTypedIn(asker, maze.id);
    if (!own.ok) {
      const [daily] = await privateMatches(manager, place.guildId, player.id, [manager.games.get(maze.id)]);
      return daily ? [{ name: say(language, 'ask-reopen-daily'), value: 'daily' }] : [];
    }
    const view = own.value.view as View;
    return maze.rules
      .legalMoves(view)
      .filter(({ direction }) => couldMean(given.getFocused(), direction, language))
      .map((move) => {
        const value = text(language, `bearing-${move.direction}`);
        return { name: suggestionLabel(value, maze.words.move(view, move, language)), value };
      });
  },
};

export default {
  name: maze.id,
  description: text.all('description'),
  subcommands: { start, go, daily: dailyCommand(maze, text.all('command-daily')) },
} satisfies Command;
