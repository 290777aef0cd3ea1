import { type Language, shippedText } from '../../i18n/text.js';
import { BUTTONS_IN_A_ROW, type Message, row } from './message.js';
import { allGamesButton, hasLessons, learnButton, rulesButton, shortTitle, type Topic, waysIn } from './topic.js';

const text = shippedText('learn');

/** A button for each game that has lessons. */
export function courseChoice(topics: readonly Topic[], language: Language): Message {
  const buttons = topics.filter(hasLessons).map((topic) => learnButton(topic, language, shortTitle(topic, language)));
  const rows = Array.from({ length: Math.ceil(buttons.length / BUTTONS_IN_A_ROW) }, (_, index) =>
    row(...buttons.slice(index * BUTTONS_IN_A_ROW, (index + 1) * BUTTONS_IN_A_ROW)),
  );
  return { content: text(language, rows.length > 0 ? 'choose-course' : 'no-courses'), rows };
}

export function noLessons(topic: Topic, language: Language): Message {
  return {
    content: text(language, 'no-lessons', { game: topic.words.title(language), id: topic.id }),
    rows: [row(rulesButton(topic, language), ...waysIn(topic, language), allGamesButton(language))],
  };
}
