import { type Language, say } from './text.js';

/** "Ann vs Bob vs Eve". Unicode has no such kind of list, so `LIST` cannot write it. */
export function versus(names: readonly string[], language: Language): string {
  return names.join(` ${say(language, 'versus')} `);
}
