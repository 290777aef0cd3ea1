import type { Choice, Command, Option, Runnable } from '../src/discord/interactions/command.js';
import { challengeCommand } from '../src/discord/interactions/game-commands/challenge.js';
import {
  findTypedIn,
  moveCommand,
  suggestionLabel,
  typedOptions,
} from '../src/discord/interactions/game-commands/move.js';
import type { Asker } from '../src/discord/interactions/request.js';
import { sceneOf } from '../src/discord/messages/position.js';
import { points } from '../src/games/points/index.js';
import { actionOf } from '../src/games/points/rules/cards.js';
import { openTargets } from '../src/games/points/rules/legal.js';
import { standingOf } from '../src/games/points/rules/standing.js';
import { Action, type Move, type View } from '../src/games/points/rules/types.js';
import { letterOf, text } from '../src/games/points/text.js';
import { readCard, readMove, readPlay } from '../src/games/points/typed.js';
import { holdsText, plain, plainCode } from '../src/i18n/plain.js';
import type { Language } from '../src/i18n/text.js';
import { accept } from '../src/result.js';
import type { Typed } from '../src/sdk/commands.js';

const CARD: Option = {
  name: 'card',
  type: 'string',
  description: text.all('option-card'),
  required: true,
  autocomplete: true,
};
const TARGET: Option = { name: 'target', type: 'string', description: text.all('option-target'), autocomplete: true };

/** A suggested card names no rival while there is still a choice of them. */
function describeCard(view: View, move: Move, language: Language): string {
  const { action, card } = move;
  return points.words.move(view, openTargets(view).length > 1 ? { action, card } : move, language);
}

function playAmong(names: readonly string[]): Runnable {
  return moveCommand(
    { ...points, words: { ...points.words, move: describeCard } },
    {
      description: text.all('command-play'),
      options: [CARD, TARGET],
      read: (view, typed, language) => readPlay(view, typed, names, language),
      typedForm: ({ action, card, target }) =>
        action === Action.DISCARD ? undefined : { card, target: target === undefined ? undefined : letterOf(target) },
    },
  );
}

/** A view holds no names, so they are read from the match. */
async function namesFor(asker: Asker): Promise<readonly string[]> {
  const own = await findTypedIn(asker, points.id);
  return own.ok ? sceneOf(own.value, asker.language, 'plain').names : [];
}

async function suggestTargets(asker: Asker, typed: Typed): Promise<Choice[]> {
  const card = readCard(typed.card ?? '', asker.language);
  if (card && actionOf(card) !== Action.ATTACK) return [];
  const own = await findTypedIn(asker, points.id);
  if (!own.ok || own.value.paused || !own.value.waiting.includes(own.value.seat)) return [];
  const view = own.value.view as View;
  const { names } = sceneOf(own.value, asker.language, 'plain');
  const begun = (typed.target ?? '').trim();
  return openTargets(view)
    .filter(
      (seat) => holdsText(`${letterOf(seat)} ${names[seat]}`, begun) || plainCode(begun) === plain(letterOf(seat)),
    )
    .map((seat) => {
      const standing = text(asker.language, 'offer-target', {
        name: names[seat] ?? '',
        total: standingOf(view.played, seat).total,
      });
      return { name: suggestionLabel(letterOf(seat), standing), value: letterOf(seat) };
    });
}

const nameless = playAmong([]);

const play: Runnable = {
  ...nameless,
  async run(request) {
    const command = request.interaction.options.get(TARGET.name) ? playAmong(await namesFor(request)) : nameless;
    return command.run(request);
  },
  async suggest(asker, given) {
    if (given.getFocused(true).name === TARGET.name) return suggestTargets(asker, typedOptions([CARD, TARGET], given));
    return nameless.suggest?.(asker, given) ?? [];
  },
};

export default {
  name: points.id,
  description: text.all('description'),
  subcommands: {
    challenge: challengeCommand(points, {
      description: text.all('command-challenge'),
      read: async () => accept({ options: {} }),
    }),
    play,
    discard: moveCommand(points, {
      description: text.all('command-discard'),
      options: [CARD],
      read: (_, typed, language) => readMove('discard', typed.card, language),
      typedForm: ({ action, card }) => (action === Action.DISCARD ? { card } : undefined),
    }),
  },
} satisfies Command;
