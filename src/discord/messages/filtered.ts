import type { Language } from '../../i18n/text.js';
import { say } from '../../i18n/text.js';
import { lines, type Message } from './message.js';

/** For a message that AutoMod blocked. It keeps its picture, its controls and its pings. */
export function withoutWords(message: Message, language: Language): Message {
  const called = message.pings?.map((id) => `<@${id}>`).join(', ');
  return { ...message, content: lines(called, say(language, 'server-filtered')) };
}
