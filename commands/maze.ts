import type { Command, Runnable } from '../src/discord/interactions/command.js';
import { moveCommand, suggestionLabel } from '../src/discord/interactions/game-commands/move.js';
import { dailyCommand, startCommand } from '../src/discord/interactions/game-commands/solo.js';
import { maze } from '../src/games/maze/index.js';
import { MAX_HP, MIN_HP, SIZES, USUAL_HP, type View } from '../src/games/maze/rules/types.js';
import { commandText, MAX_NAME_LENGTH } from '../src/games/maze/text/command.js';
import { compassText } from '../src/games/maze/text/compass.js';
import { storyText } from '../src/games/maze/text/story.js';
import { couldMean, readMove } from '../src/games/maze/typed.js';
import { entriesOf, entry } from '../src/i18n/catalogue.js';
import { say } from '../src/i18n/host.js';
import { findDaily, findSeatView } from '../src/manager/match/find.js';

const about = entriesOf(commandText);

const sizes = SIZES.map((size) => ({ value: size, name: entry(storyText, (text) => text.sizes[size]) }));

const start = startCommand(maze, {
  description: about('start'),
  options: [
    { name: 'name', type: 'string', description: about('name'), maxLength: MAX_NAME_LENGTH },
    { name: 'hp', type: 'integer', description: about('hp'), min: MIN_HP, max: MAX_HP },
    { name: 'size', type: 'string', description: about('size'), choices: sizes },
  ],
  read({ interaction: { options } }) {
    const size = SIZES.find((each) => each === options.getString('size')) ?? 'medium';
    const alias = options.getString('name');
    return { options: { size, hp: options.getInteger('hp') ?? USUAL_HP, daily: false }, ...(alias && { alias }) };
  },
});

const go: Runnable = {
  ...moveCommand(maze, {
    description: about('go'),
    options: [
      { name: 'direction', type: 'string', description: about('direction'), required: true, autocomplete: true },
    ],
    read: (_view, { direction = '' }) => readMove(direction),
  }),
  // A direction has many spellings and a name in each language, where the usual suggestions know only one.
  async suggest({ manager, place, player, language }, given) {
    const own = await findSeatView(manager, place, player.id);
    if (!own.ok || own.value.game !== maze.id) {
      const daily = await findDaily(manager, place.guildId, player.id);
      return daily?.game === maze.id ? [{ name: say(language, 'ask-reopen-daily'), value: 'daily' }] : [];
    }
    const view = own.value.view as View;
    return maze.rules
      .legalMoves(view)
      .filter(({ direction }) => couldMean(given.getFocused(), direction))
      .map((move) => {
        const value = compassText[language].name(move.direction);
        return { name: suggestionLabel(value, maze.words.move(view, move, language)), value };
      });
  },
};

export default {
  name: maze.id,
  description: about('maze'),
  subcommands: { start, go, daily: dailyCommand(maze, about('daily')) },
} satisfies Command;
