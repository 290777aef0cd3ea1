import type { Picture } from '../drawing/picture.js';
import type { Language, Translated } from '../i18n/text.js';
import type { Result } from '../result.js';
import type { Commands } from './commands.js';
import type { Kit } from './kit.js';
import type { Random } from './random.js';

/** A player's place in a match, from 0. The challenger has seat 0, unless a rematch or an imported position gives another. */
export type Seat = number;
export type Viewer = Seat | 'spectator';

export const MAX_SEATS = 6;

export interface Outcome {
  /**
   * By seat, from 1; equals share a rank (1, 1, 3). Rank 1 is a win, so a solo game lost is `[2]`.
   * A match closed with no result has none.
   */
  readonly ranks: readonly number[];
}

/**
 * How an accepted move is shown: a new public message, an edit of the last one, or to the mover alone.
 * `pause` sets the match aside instead: such a move is no turn, so it is never listed and changes no state.
 */
export type Delivery = 'post' | 'edit' | 'private' | 'pause';

/** The types of one game. All five are plain JSON data. */
export interface GameTypes<Options = unknown, State = unknown, Move = unknown, View = unknown, Refusal = unknown> {
  readonly Options: Options;
  readonly State: State;
  readonly Move: Move;
  readonly View: View;
  readonly Refusal: Refusal;
}

/** Pure functions: they change none of their arguments, and all chance comes from `random`. */
export interface Rules<T extends GameTypes> {
  /** From 1. It rises whenever the same seed and moves could give another state: see `Game.earlier`. */
  readonly version: number;
  /** The fewest players. */
  readonly seats: number;
  /** The most players, up to `MAX_SEATS`, if that is more than `seats`. */
  readonly maxSeats?: number;
  /** A game with no secrets: the public board shows the view of the seat to move, and carries its controls. */
  readonly open?: boolean;
  setup(options: T['Options'], random: Random, seats: number): T['State'];
  /** The options of a rematch, for a game whose options can hold a secret: the sides are swapped, so it must go. */
  rematchOptions?(options: T['Options']): T['Options'];
  /** Who may move now: nobody once the game is over. */
  waitingOn(state: T['State']): readonly Seat[];
  /** Every move open to the viewer, best first. It takes a view, so the list cannot give a secret away. */
  legalMoves(view: T['View']): readonly T['Move'][];
  play(state: T['State'], seat: Seat, move: T['Move'], random: Random): Result<T['State'], T['Refusal']>;
  /** A seat that is not waited on is only told whose turn it is, unless this says that the refusal is the real cause. */
  appliesOutOfTurn?(refusal: T['Refusal']): boolean;
  /** What becomes of a seat that leaves while two or more play on. Without this, the match ends there. */
  leave?(state: T['State'], seat: Seat, random: Random): T['State'];
  /** Without it, no move can be taken back. */
  readonly takeback?: Takeback<T> | undefined;
  view(state: T['State'], viewer: Viewer): T['View'];
  /** The view once the match has ended, in whatever way, for a game that then shows its secrets. */
  finalView?(state: T['State'], viewer: Viewer): T['View'];
  outcome(state: T['State']): Outcome | undefined;
  delivery(move: T['Move'], after: T['State']): Delivery;
  /** A move as at most 40 characters, without `:`. Stored matches and menus hold moves in this form. */
  makeMove(move: T['Move']): string;
  parseMove(text: string): T['Move'] | undefined;
}

export interface Takeback<T extends GameTypes> {
  /** The state to play on from, given that before the undone move: whatever is yet to be drawn must be shuffled. */
  restore(earlier: T['State'], random: Random): T['State'];
  /** For a game in which a move reveals what cannot be hidden again. */
  readonly onlyAgainstComputer?: boolean;
}

/** What a text or picture needs besides the view. */
export interface Scene {
  readonly language: Language;
  /** By seat, no two alike, and already made safe for where they go: escaped for a message, drawable for a picture. */
  readonly names: readonly string[];
  /** Set once the match has ended, even by a resignation, which the view knows nothing of. */
  readonly outcome?: Outcome | undefined;
  /** For `lastMove`: who has just moved and, in a game with no secrets, the move in its short form. */
  readonly last?: { readonly seat: Seat; readonly move?: string | undefined } | undefined;
  /** The step of the private controls that the player has opened. */
  readonly page?: string | undefined;
  /** A legal move, in its short form, that the player is asked to confirm or is given as a hint. */
  readonly preview?: string | undefined;
  /** The position is only looked at, in `/history` or a replay: its message has no controls for a picture to point to. */
  readonly readOnly?: boolean | undefined;
}

/** A tap either plays a move or opens another page (at most 40 characters, without `:`) of the private controls. */
export type Tap<Move> = { readonly move: Move } | { readonly page: string };

export interface Control<Move> {
  readonly tap: Tap<Move>;
  /** At most 80 characters. */
  readonly label: string;
  readonly emoji?: string;
  /** Menus only; at most 100 characters. */
  readonly description?: string;
  /** Buttons only. */
  readonly style?: 'main' | 'plain' | 'danger';
  readonly disabled?: boolean;
}

/** In a menu, or in a list of suggestions. */
export const MAX_CHOICES = 25;

/** A message takes 5 rows, each of up to 5 buttons or one menu of up to 25 choices. */
export type ControlRow<Move> =
  | { readonly buttons: readonly Control<Move>[] }
  | { readonly menu: readonly Control<Move>[]; readonly placeholder: string };

/** Everything that a game says. Message texts may use Markdown; the others are plain. */
export interface Words<T extends GameTypes> {
  title(language: Language): string;
  /** The rules for a newcomer, in at most 1,900 characters. */
  help(language: Language): string;
  /** What the game is, in one short sentence, for the list of games. */
  summary?(language: Language): string;
  /** What a challenge says of its options, such as "Phase 1 only". */
  terms(options: T['Options'], language: Language): readonly string[];
  /** The name of one of the computer's levels. `easy`, `normal` and `hard` have one already. */
  level?(level: Level, language: Language): string;
  /** What was just played, for the public message. */
  lastMove(view: T['View'], scene: Scene): string;
  /** The standing in one line. */
  score(view: T['View'], scene: Scene): string;
  /** The text of a player's private message. */
  hand(view: T['View'], scene: Scene): string;
  /** Plain: the picture of this view, for a screen reader, in at most 1,024 characters. */
  altText(view: T['View'], scene: Scene): string;
  /** The position in at most 1,300 characters, for a message that cannot have a picture. */
  textBoard(view: T['View'], scene: Scene): string;
  /** Plain: the file that `/game export` gives. */
  exported(view: T['View'], scene: Scene): string;
  /** Plain: what a legal move would do, in at most 80 characters. */
  move(view: T['View'], move: T['Move'], language: Language): string;
  /** What a previewed move would do, in full. `move` is the default. */
  preview?(view: T['View'], move: T['Move'], scene: Scene): string;
  /** The cause. */
  refusal(refusal: T['Refusal'], language: Language): string;
  /** What the refused player can do instead. Every command that it names must work from their view. */
  advice?(view: T['View'], refusal: T['Refusal'], language: Language): string | undefined;
  /** The private controls, from which every legal move can be reached. */
  controls(view: T['View'], scene: Scene): readonly ControlRow<T['Move']>[];
}

export interface Pictures<T extends GameTypes> {
  /** The public picture for a spectator's view, the private one for a seat's. */
  draw(view: T['View'], scene: Scene): Picture;
  help(language: Language): { readonly picture: Picture; readonly altText: string };
}

declare const seen: unique symbol;

/** A seat's view, and provably no more: only `ownView` makes one. */
export type OwnView<View> = View & { readonly [seen]: true };

export function ownView<T extends GameTypes>(rules: Rules<T>, state: T['State'], seat: Seat): OwnView<T['View']> {
  return rules.view(state, seat) as OwnView<T['View']>;
}

/** A game names its own. */
export type Level = string;

export interface Computer<T extends GameTypes> {
  /** Weakest first. The middle one plays when a challenge names none. */
  readonly levels: readonly Level[];
  /**
   * A legal move, after a fixed amount of work: the same view and chance always give the same move.
   * `effort` scales that work, and is 1 in play.
   */
  choose(view: OwnView<T['View']>, level: Level, random: Random, effort: number): T['Move'];
  /** Why that move is worth playing, in a short sentence, for a hint. */
  reason?(view: T['View'], move: T['Move'], language: Language): string;
}

/** A solo game's daily round: one seed for the whole server, and one private attempt for each member. */
export interface Daily<T extends GameTypes> {
  /** They must keep `finalView` from showing anything that the player has not seen. */
  readonly options: T['Options'];
  /** Of a winning attempt; the lowest ranks first. */
  score(view: T['View']): number;
  /** Such as "14 steps". */
  scoreText(score: number, language: Language): string;
}

/** One step of `/learn`: a position, and one move to find in it. */
export interface Lesson<T extends GameTypes> {
  /** The learner has the first seat that it waits on. */
  readonly state: T['State'];
  /** One sentence, which says what to do. */
  readonly task: Translated;
  /** The moves that do it, in their short form. */
  readonly answers: readonly string[];
  /** Said after a right move. */
  readonly done: Translated;
  /** Said after any other. */
  readonly retry?: Translated;
}

/** Terms that a match can be started on with no command's options, as by a button. */
export interface Variant<T extends GameTypes> {
  /** Small letters, digits and `-`. */
  readonly id: string;
  readonly name: Translated;
  readonly options: T['Options'];
}

/** One of the reviewed player's own moves. */
export interface SeenTurn<T extends GameTypes> {
  readonly view: OwnView<T['View']>;
  readonly move: T['Move'];
  readonly after: OwnView<T['View']>;
}

/** A finished match as one player saw it. A review is given no more, so it can neither use nor show another's secret. */
export interface SeenMatch<T extends GameTypes> {
  readonly seat: Seat;
  /** In order, without those that were taken back. There is at least one. */
  readonly turns: readonly SeenTurn<T>[];
  /** Their view when play stopped, or when they left. */
  readonly last: OwnView<T['View']>;
  /** With all that the end of the match showed them. It is for pictures: to judge a move on it would be hindsight. */
  readonly final: T['View'];
  readonly outcome: Outcome;
  /** The rules did not end it for them: a resignation, a clock or an agreement did. */
  readonly endedEarly: boolean;
}

export interface ReviewWork {
  /** The same at each review. It does not come from the match's seed, so it knows nothing of the deal. */
  readonly random: Random;
  /** Scales the work, and is 1 for a player. */
  readonly effort: number;
  /** From 0 to 1. */
  progress(share: number): void;
}

export interface ReviewPage {
  /** Plain: its button, in about 12 characters. */
  label(language: Language): string;
  /** Markdown, in at most 700 characters. */
  text(scene: Scene): string;
  draw(scene: Scene): Picture;
  /** Plain, in at most 1,024 characters. */
  altText(scene: Scene): string;
  /** The picture in at most 1,300 characters of Markdown, for a message that cannot have one. */
  textForm(scene: Scene): string;
}

export const MAX_REVIEW_PAGES = 10;

export interface Review<T extends GameTypes, Findings = unknown> {
  /** From 1. It rises whenever `study` could find something else, so that a kept review is made again. */
  readonly version: number;
  /** The slow part, after a fixed amount of work. Findings are plain JSON, and name nobody. */
  study(match: SeenMatch<T>, work: ReviewWork, game: Game<T>): Findings;
  /** The quick part: from 1 to `MAX_REVIEW_PAGES` pages, the summary first. */
  pages(findings: Findings, game: Game<T>): readonly ReviewPage[];
}

export type GameCommands<T extends GameTypes> = Commands<T['Options'], T['View'], T['Move'], T['Refusal']>;

export interface Game<T extends GameTypes = GameTypes> {
  /** Also the name of its command. */
  readonly id: string;
  readonly rules: Rules<T>;
  readonly words: Words<T>;
  readonly pictures: Pictures<T>;
  readonly computer?: Computer<T> | undefined;
  readonly daily?: Daily<T> | undefined;
  readonly review?: Review<T> | undefined;
  readonly lessons?: readonly Lesson<T>[] | undefined;
  /** The first is the default, and should be short. Without any, a challenge's default options serve. */
  readonly variants?: readonly Variant<T>[] | undefined;
  /** A shipped game has a file in `commands/` instead. */
  readonly commands?: GameCommands<T> | undefined;
  readonly kit?: Kit<T['Options'], T['State'], T['Move']> | undefined;
  /** The game as it was under each earlier version of its rules, for the matches that were begun under them. */
  readonly earlier?: readonly Game[];
}

export function gameAt(game: Game, version: number): Game | undefined {
  return [game, ...(game.earlier ?? [])].find(({ rules }) => rules.version === version);
}

/** The options of a match that is started by a button. */
export function defaultOptions({ variants, commands }: Game): unknown {
  if (variants?.[0]) return variants[0].options;
  const read = commands?.readOptions({}, 'en');
  return read?.ok ? read.value : {};
}

/** Whose view the public gets: in a game with no secrets, that of the seat to move. */
export function publicViewer<T extends GameTypes>(rules: Rules<T>, state: T['State']): Viewer {
  return rules.open ? (rules.waitingOn(state)[0] ?? 0) : 'spectator';
}
