import type { Language } from '../i18n/text.js';
import type { Leap } from './clock.js';
import type { Component } from './standin/index.js';
import type { PageText } from './text.js';

/** Parsed markdown. `value` is a text, an id, an address or a time in seconds, according to the type. */
export interface Span {
  type: string;
  value: string;
  /** A heading's level, a timestamp's style, or `inner` for an item of a nested list. */
  style: string;
  children: Span[];
}

export interface Person {
  id: string;
  name: string;
}

export interface FileView {
  name: string;
  url: string;
  bytes: number;
  description: string | undefined;
  picture: boolean;
}

export interface MessageView {
  id: string;
  createdAt: number;
  content: Span[];
  files: FileView[];
  rows: Component[][];
  /** What tells a newcomer to press its first button. */
  pressHint: string | undefined;
  ephemeral: boolean;
  pingsMe: boolean;
  loading: boolean;
  edited: boolean;
  command: { userId: string; name: string; options: string } | undefined;
}

export interface ChannelView {
  id: string;
  name: string;
  kind: 'text' | 'thread' | 'direct';
  sign: string;
  welcome: string;
  /** The message, if any, that waits for this member to act. */
  call: string | undefined;
  messages: MessageView[];
}

/** Where the bot answered a member's latest command or tap: the last message that it added, or else edited. */
export interface Answer {
  action: string;
  message: string;
  isNew: boolean;
}

/** All that one member may see. */
export interface View {
  me: Person;
  bot: Person;
  people: Person[];
  language: Language;
  /** Each with its name for itself. */
  languages: { language: Language; name: string }[];
  text: PageText;
  /** How far the playground's clock is ahead of the real one. */
  aheadMs: number;
  leaps: { leap: Leap; label: string }[];
  /** Nobody has used a private control or typed a command yet. */
  newcomer: boolean;
  answer: Answer | undefined;
  channels: ChannelView[];
}

export interface Suggestion {
  label: string;
  detail?: string;
  /** The whole command line once this is chosen. */
  line: string;
  /** The option for which choosing this opens a file. */
  fileFor?: string;
}

export interface Suggestions {
  title: string;
  items: Suggestion[];
  /** The line cannot be sent yet, so Enter takes the first item. */
  unfinished: boolean;
}

export interface Outcome {
  problem?: string;
  suggestions?: Suggestions;
}

export type Push = { view: View } | { id: number; outcome: Outcome };
