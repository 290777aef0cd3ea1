import type { AutocompleteInteraction } from 'discord.js';
import { clip } from '../../../i18n/clip.js';
import { holdsText, plainCode } from '../../../i18n/plain.js';
import { say } from '../../../i18n/text.js';
import { practicePlace } from '../../../manager/channel/private-places.js';
import { findSeatView } from '../../../manager/match/find.js';
import { seatOf } from '../../../manager/match/seats.js';
import type { SeatView } from '../../../manager/match/view.js';
import { lastMoveTime, seatView } from '../../../manager/match/view.js';
import { isAtHand, privateMatches } from '../../../manager/members/private.js';
import type { Refusal } from '../../../manager/refusal.js';
import { findSeat } from '../../../manager/step.js';
import type { Result } from '../../../result.js';
import type { MoveCommand, Typed } from '../../../sdk/commands.js';
import { type Game, type GameTypes, MAX_CHOICES } from '../../../sdk/contract.js';
import { moveId } from '../../messages/controls.js';
import { makeCustomId } from '../../messages/custom-id.js';
import { lines } from '../../messages/message.js';
import type { Choice, CommandRequest, Option, Runnable } from '../command.js';
import { handFor } from '../hand.js';
import { previewOrPlay } from '../moves.js';
import type { Asker } from '../request.js';
import { askWhich } from '../which.js';

const CHOICE_LIMIT = 100;
const LABEL_MARK = ' · ';

export type MoveSpec<T extends GameTypes> = Omit<MoveCommand<T['View'], T['Move'], T['Refusal']>, 'options'> & {
  readonly options?: readonly Option[];
};

/** A subcommand that plays a move, with autocomplete drawn from the asker's legal moves. */
export function moveCommand<T extends GameTypes>(game: Game<T>, spec: MoveSpec<T>): Runnable {
  const { description, options = [] } = spec;
  return {
    description,
    options,
    async run(request: CommandRequest): Promise<void> {
      const given = request.interaction.options;
      const typed = typedOptions(options, given);
      const read = (view: T['View']): Result<T['Move'], T['Refusal']> => spec.read(view, typed, request.language);
      if (await answerAboutPrivate(request, game, read)) return;
      // An option left out shows that only one card fitted, and a pasted label may describe another move.
      const telling = options.some(({ name }) => typed[name] !== String(given.get(name)?.value));
      return previewOrPlay(request, { game: game.id, read }, spec.secret || telling);
    },
    suggest: (asker, given) => suggest(game, spec, asker, given),
  };
}

/** Gives whether the member may have meant a private match, and has been answered. The daily takes no typed move. */
async function answerAboutPrivate<T extends GameTypes>(
  request: CommandRequest,
  game: Game<T>,
  read: (view: T['View']) => Result<T['Move'], T['Refusal']>,
): Promise<boolean> {
  const { manager, place, player, reply, language } = request;
  const [theirs] = await privateMatches(manager, place.guildId, player.id, [game]);
  if (!theirs) return false;
  const here = findSeat(await manager.read(place), player.id);
  if (!here.ok || here.value.match.game !== game.id) {
    if (theirs.practice && isAtHand(theirs, manager.now())) {
      await previewOrPlay({ ...request, place: theirs.place }, { game: game.id, read });
      return true;
    }
    const hand = await handFor(request, seatView(manager.games, theirs, seatOf(theirs, player.id) ?? 0));
    const why = say(language, theirs.practice ? 'practice-idle' : 'ask-buttons-only');
    await reply.privately({ ...hand, content: lines(why, hand.content) });
    return true;
  }
  const { match, seat } = here.value;
  const own = seatView(manager.games, match, seat);
  const move = read(own.view);
  // Someone who has moved here since they last moved in private is not asked at every step.
  if (!move.ok || lastMoveTime(match, seat) > theirs.movedAt || !isAtHand(theirs, manager.now())) return false;
  await askWhich(
    request,
    { game: game.id, customId: moveId(game, own, move.value) },
    { ...theirs, customId: makeCustomId('hand', theirs.id) },
  );
  return true;
}

/** `typedOptions` finds the value again in such a label. */
export function suggestionLabel(value: string, effect: string): string {
  return clip(effect === value ? value : `${value}${LABEL_MARK}${effect}`, CHOICE_LIMIT);
}

export function typedOptions(
  options: readonly Option[],
  given: Pick<AutocompleteInteraction['options'], 'get'>,
): Typed {
  // Discord sends a suggestion's whole label instead of its value if the player edits or pastes the command.
  const typed = (name: string): string | undefined => given.get(name)?.value?.toString().split(LABEL_MARK)[0];
  return Object.fromEntries(options.map(({ name }) => [name, typed(name)]));
}

/** The match that a typed move of this game would be played in: the channel's, or else the asker's practice. */
export async function findTypedIn({ manager, place, player }: Asker, game: string): Promise<Result<SeatView, Refusal>> {
  const here = await findSeatView(manager, place, player.id);
  if (here.ok && here.value.game === game) return here;
  return findSeatView(manager, practicePlace(place.guildId, game, player.id), player.id);
}

async function suggest<T extends GameTypes>(
  game: Game<T>,
  { options = [], typedForm, read }: MoveSpec<T>,
  asker: Asker,
  given: AutocompleteInteraction['options'],
): Promise<Choice[]> {
  const own = await findTypedIn(asker, game.id);
  if (!own.ok || own.value.paused) return [];
  const { view, waiting, seat } = own.value;
  if (!waiting.includes(seat)) return [];
  const focused = given.getFocused(true).name;
  const isInteger = options.some(({ name, type }) => name === focused && type === 'integer');
  const { [focused]: begun = '', ...finished } = typedOptions(options, given);

  // A word, such as a card's name, may be anywhere in the label; a letter or two can only be notation.
  const isWord = /\p{L}{3}/u.test(begun);
  const offered = new Set<string>();
  const choices: Choice[] = [];
  for (const move of game.rules.legalMoves(view)) {
    const form = typedForm?.(move);
    const value = form?.[focused];
    if (value === undefined || offered.has(value)) continue;
    // Only the game knows that `ю3`, or "south 3", is S3.
    const means = (name: string, text = ''): boolean => {
      const meant = read(view, { ...form, [name]: text }, asker.language);
      return meant.ok && game.rules.makeMove(meant.value) === game.rules.makeMove(move);
    };
    if (!Object.entries(finished).every(([name, text]) => fits(text, form?.[name], true) || means(name, text)))
      continue;
    offered.add(value);
    const name = suggestionLabel(value, game.words.move(view, move, asker.language));
    const completed = /\d/.test(begun) ? begun : begun + value.replace(/\D/g, '');
    const isShown = isWord ? partsOf(begun).every((part) => holdsText(name, part)) : fits(begun, value);
    if (isShown || means(focused, begun) || (completed !== begun && means(focused, completed)))
      choices.push({ name, value: isInteger ? Number(value) : value });
  }
  return choices.slice(0, MAX_CHOICES);
}

function partsOf(text: string): string[] {
  return text.match(/\p{N}+|[\p{L}\p{M}]+/gu) ?? [];
}

/**
 * Whether what is typed so far could become this value, in any case, spacing, order (`3c` for `c3`) or alphabet.
 * In an option that is `finished`, a number is whole: `A1` no longer leads to `A10`.
 */
function fits(typed = '', value = '', finished = false): boolean {
  const code = plainCode(value);
  return partsOf(plainCode(typed)).every((part) => (finished ? partsOf(code) : code).includes(part));
}
