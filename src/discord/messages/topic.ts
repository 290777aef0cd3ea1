import type { APIButtonComponentWithCustomId as Button } from 'discord.js';
import { clip } from '../../i18n/clip.js';
import { type Language, shippedText } from '../../i18n/text.js';
import type { Game } from '../../sdk/contract.js';
import { typedCommand } from '../../sdk/wording.js';
import { makeCustomId } from './custom-id.js';
import { button } from './message.js';

const text = shippedText('learn');

const SHORT_TITLE = 40;

/** What has a name and rules to show, whether or not it is played by turns. */
export interface Topic extends Partial<Pick<Game, 'rules' | 'computer' | 'lessons'>> {
  readonly id: string;
  readonly words: Pick<Game['words'], 'title' | 'help' | 'summary'>;
  readonly pictures: Pick<Game['pictures'], 'help'>;
  /** The subcommand to begin with, for one that is not played by turns. */
  readonly firstStep?: string;
}

export function shortTitle({ words }: Topic, language: Language): string {
  return clip(words.title(language), SHORT_TITLE);
}

export function hasLessons({ lessons }: Topic): boolean {
  return Boolean(lessons?.length);
}

/** Whether a member can play it with nobody else. */
export function hasPractice({ rules, computer }: Topic): boolean {
  return rules?.seats === 1 || computer !== undefined;
}

export function firstCommand({ id, firstStep = 'challenge' }: Topic): string {
  return typedCommand(`${id} ${firstStep}`);
}

/** What stands in for the Start button of a game that has none. */
export function howToStart(topic: Topic, language: Language): string | undefined {
  return hasPractice(topic) ? undefined : text(language, 'start-with', { command: firstCommand(topic) });
}

export function learnButton({ id }: Topic, language: Language, label = text(language, 'button-learn')): Button {
  return button(makeCustomId('learn', id), label, 'main');
}

export function startButton({ id }: Topic, language: Language, label = text(language, 'button-start')): Button {
  return button(makeCustomId('practice', id), label, 'good');
}

export function rulesButton({ id }: Topic, language: Language, label = text(language, 'button-rules')): Button {
  return button(makeCustomId('help', id), label);
}

export function allGamesButton(language: Language): Button {
  return button('help', text(language, 'button-all-games'));
}

/** Learn and Start, as far as the game has them. */
export function waysIn(topic: Topic, language: Language): Button[] {
  return [
    ...(hasLessons(topic) ? [learnButton(topic, language)] : []),
    ...(hasPractice(topic) ? [startButton(topic, language)] : []),
  ];
}
