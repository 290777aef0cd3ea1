import { ComponentType } from 'discord.js';
import { clip } from '../../i18n/clip.js';
import { type Language, shippedText } from '../../i18n/text.js';
import { historyInHelp } from './history/list.js';
import { CONTENT_LIMIT, lines, type Message, ROW_LIMIT, type Row, row } from './message.js';
import { firstCommand, howToStart, rulesButton, shortTitle, type Topic, waysIn } from './topic.js';

const text = shippedText('learn');

const DESCRIPTION_LIMIT = 100;

/** Every game in a line, and a row of buttons for each. When the rows run out, the last is a menu of the rest. */
export function gameList(topics: readonly Topic[], language: Language): Message {
  const withButtons = topics.length > ROW_LIMIT ? topics.slice(0, ROW_LIMIT - 1) : topics;
  const rest = topics.slice(withButtons.length);
  const rows = withButtons.map((topic) =>
    row(rulesButton(topic, language, shortTitle(topic, language)), ...waysIn(topic, language)),
  );
  return { content: listText(topics, language), rows: rest.length > 0 ? [...rows, menuOf(rest, language)] : rows };
}

function listText(topics: readonly Topic[], language: Language): string {
  const heading = text(language, 'list-heading');
  const forTwo = topics.find(({ rules }) => rules && rules.seats > 1);
  const withFriends = forTwo ? text(language, 'list-with-friends', { command: firstCommand(forTwo) }) : '';
  const footer = lines(historyInHelp(language), `-# ${text(language, 'list-how')} ${withFriends}`.trim());
  const within = (limit: number): string =>
    lines(heading, ...topics.map((topic) => lineOf(topic, language, limit)), footer);
  const whole = within(CONTENT_LIMIT);
  if (whole.length <= CONTENT_LIMIT) return whole;
  return within(Math.floor((CONTENT_LIMIT - lines(heading, footer).length) / topics.length) - 1);
}

/** A line that is too long loses its command first, which the game's own help gives too. */
function lineOf(topic: Topic, language: Language, limit: number): string {
  const game = shortTitle(topic, language);
  const summary = summaryOf(topic, language);
  const line = summary ? text(language, 'list-line', { game, summary }) : `**${game}**`;
  const whole = ['-', line, howToStart(topic, language)].filter(Boolean).join(' ');
  return whole.length <= limit ? whole : clip(`- ${line}`, limit);
}

function summaryOf({ words }: Topic, language: Language): string | undefined {
  return words.summary?.(language).replace(/\s*\n\s*/g, ' ') || undefined;
}

function menuOf(topics: readonly Topic[], language: Language): Row {
  const options = topics.map((topic) => {
    const summary = summaryOf(topic, language);
    return {
      value: topic.id,
      label: shortTitle(topic, language),
      description: summary && clip(summary, DESCRIPTION_LIMIT),
    };
  });
  return row({
    type: ComponentType.StringSelect,
    custom_id: 'help',
    placeholder: text(language, 'list-more'),
    options,
  });
}
