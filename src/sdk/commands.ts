import type { Language, Translated } from '../i18n/text.js';
import type { Result } from '../result.js';

/** An option of a slash command. */
export interface CommandOption {
  readonly name: string;
  /** A `channel` is a text or announcement channel, and is read as its id. */
  readonly type: 'string' | 'integer' | 'boolean' | 'channel';
  readonly description: Translated;
  readonly required?: boolean;
  readonly autocomplete?: boolean;
  readonly choices?: readonly { readonly value: string; readonly name: Translated }[];
  readonly min?: number;
  readonly max?: number;
  readonly maxLength?: number;
}

/** A command's options as the player typed them. */
export type Typed = Readonly<Record<string, string | undefined>>;

/** A subcommand that plays a move. */
export interface MoveCommand<View, Move, Refusal> {
  readonly description: Translated;
  readonly options?: readonly CommandOption[];
  /** The options must stay private, even once the move is played. */
  readonly secret?: boolean;
  /** The language is the typist's. */
  read(view: View, typed: Typed, language: Language): Result<Move, Refusal>;
  /** The options that would play this legal move, or undefined if it belongs to another command. It gives autocomplete. */
  typedForm?(move: Move): Typed | undefined;
}

/** The subcommands of `/ID`. */
export interface Commands<Options, View, Move, Refusal> {
  readonly description: Translated;
  /** What `challenge`, or a solo game's `start`, takes besides the host's own options. */
  readonly options: readonly CommandOption[];
  /** The options of the match, or the sentence that refuses them. */
  readOptions(typed: Typed, language: Language): Result<Options, string>;
  /** By name. */
  readonly moves: Readonly<Record<string, MoveCommand<View, Move, Refusal>>>;
}
