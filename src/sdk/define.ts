import { seatStyle } from '../drawing/theme.js';
import { isSameText, plain, plainCode } from '../i18n/plain.js';
import { inEveryLanguage, LANGUAGES, type Text, type Translated } from '../i18n/text.js';
import { accept, refuse } from '../result.js';
import type { MoveCommand } from './commands.js';
import type { Game, GameCommands, GameTypes, Pictures, Rules, Words } from './contract.js';
import { defaultWords, type NotAMove, sdkText } from './default-words.js';
import { firstState } from './replay.js';

type Needed = 'setup' | 'waitingOn' | 'legalMoves' | 'play' | 'outcome';

export interface GameDefinition<T extends GameTypes>
  extends Pick<Game<T>, 'id' | 'computer' | 'daily' | 'review' | 'lessons' | 'variants' | 'earlier' | 'kit'> {
  /** It needs the ids `title` and `help`. */
  readonly text: Text;
  /** Without `view`, the game has no secrets. Without `makeMove` and `parseMove`, its moves are short strings. */
  readonly rules: Pick<Rules<T>, Needed> & Partial<Rules<T>>;
  readonly draw: Pictures<T>['draw'];
  /** The opening position by default. */
  readonly helpPicture?: Pictures<T>['help'];
  readonly words?: Partial<Words<T>>;
  readonly commands?: Partial<GameCommands<T>>;
}

/** Gives a game the defaults for all that it leaves out. */
export function defineGame<T extends GameTypes>(definition: GameDefinition<T>): Game<T> {
  const { id, text, draw, computer, daily, review, lessons, variants, earlier, kit } = definition;
  const rules = completeRules(definition.rules);
  const words = defaultWords(rules, text, definition.words);
  const commands: GameCommands<T> = {
    description: text.has('description') ? text.all('description') : aboutGame('about-game', words),
    options: [],
    readOptions: () => accept({}),
    moves: { play: playCommand(rules, words) },
    ...definition.commands,
  };
  const help: Pictures<T>['help'] = (language) => {
    const options = commands.readOptions({}, language);
    const view = rules.view(firstState(rules, 'help', options.ok ? options.value : {}), 'spectator');
    const scene = { language, names: Array.from({ length: rules.seats }, (_, seat) => seatStyle(seat).letter) };
    return { picture: draw(view, scene), altText: words.altText(view, scene) };
  };
  const pictures = { draw, help: definition.helpPicture ?? help };
  return { id, rules, words, pictures, commands, computer, daily, review, lessons, variants, earlier, kit };
}

export function aboutGame(
  id: 'about-game' | 'about-challenge' | 'about-start' | 'about-daily',
  { title }: Pick<Words<GameTypes>, 'title'>,
): Translated {
  return inEveryLanguage((language) => sdkText(language, id, { game: title(language) }));
}

function completeRules<T extends GameTypes>(own: GameDefinition<T>['rules']): Rules<T> {
  return {
    version: 1,
    seats: 2,
    open: own.view === undefined,
    view: (state) => state,
    takeback: own.view === undefined ? { restore: (earlier) => earlier } : undefined,
    delivery: () => 'post',
    makeMove: String,
    parseMove: (move) => (/^[^:]{1,40}$/.test(move) ? move : undefined),
    ...own,
    play(state, seat, move, random) {
      const isTheirs = own.waitingOn(state).includes(seat) || own.appliesOutOfTurn !== undefined;
      return isTheirs ? own.play(state, seat, move, random) : refuse({ why: 'not-your-turn' });
    },
  };
}

/** A move is typed in its short form or by its label, in any language, case or spacing. */
function playCommand<T extends GameTypes>(
  rules: Rules<T>,
  words: Words<T>,
): MoveCommand<T['View'], T['Move'], T['Refusal']> {
  const loosely = (typed: string): string => typed.replace(/\s/g, '');
  return {
    description: sdkText.all('about-play'),
    options: [
      { name: 'move', type: 'string', description: sdkText.all('about-move'), required: true, autocomplete: true },
    ],
    // Anyone can open a public reply's options, and in a game with secrets a move may be one.
    secret: !rules.open,
    typedForm: (move) => ({ move: rules.makeMove(move) }),
    read(view, { move: typed = '' }, language) {
      const legal = rules.legalMoves(view);
      const labelledIn = (languages: readonly string[]): T['Move'] | undefined =>
        legal.find((move) =>
          languages.some((each) => isSameText(loosely(words.move(view, move, each)), loosely(typed))),
        );
      const coded = (fold: (text: string) => string): T['Move'] | undefined =>
        legal.find((move) => fold(loosely(rules.makeMove(move))) === fold(loosely(typed)));
      const found =
        legal.find((move) => rules.makeMove(move) === typed.trim()) ??
        coded(plain) ??
        labelledIn([language]) ??
        labelledIn(LANGUAGES) ??
        coded(plainCode);
      return found === undefined
        ? refuse<NotAMove>({ why: 'not-a-move', moves: legal.map((move) => rules.makeMove(move)) })
        : accept(found);
    },
  };
}
