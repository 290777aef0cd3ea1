import { encodePng } from '../src/canvas/png.js';
import type { Command, CommandRequest } from '../src/discord/command.js';
import { GAMES } from '../src/games/index.js';
import { entry } from '../src/text/catalogue.js';
import { commandText } from '../src/text/commands.js';

async function run({ interaction, manager, place, reply, language }: CommandRequest): Promise<void> {
  const playedHere = async (): Promise<string | undefined> => {
    // The rules are worth having even while the store is down.
    const table = await manager.table(place).catch(() => undefined);
    return (table?.match ?? table?.challenge)?.game;
  };
  const game = manager.game(interaction.options.getString('game') ?? (await playedHere()) ?? GAMES[0]?.id ?? '');
  const { picture, altText } = game.pictures.help(language);
  const file = { name: `${game.id}-help.png`, data: await encodePng(picture), description: altText };
  await reply.privately({ content: game.words.help(language), files: [file] });
}

export default {
  name: 'help',
  description: entry(commandText, (text) => text.help),
  options: [
    {
      name: 'game',
      type: 'string',
      description: entry(commandText, (text) => text.whichGame),
      choices: GAMES.map(({ id, words }) => ({ value: id, name: { en: words.title('en'), fr: words.title('fr') } })),
    },
  ],
  run,
} satisfies Command;
