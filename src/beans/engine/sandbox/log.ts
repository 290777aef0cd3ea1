import { clip } from '../../../i18n/clip.js';
import type { Language } from '../../../i18n/text.js';
import { MAX_LOG_LENGTH, MAX_LOG_LINE_LENGTH, MAX_LOG_LINES, MAX_LOGGED_ERRORS } from '../constants.js';
import { beansText } from '../text.js';

/** What a program's author reads afterwards. Errors have their own cap, so that chatter cannot hide them. */
export class ProgramLog {
  readonly lines: string[] = [];
  #written = 0;
  #length = 0;
  #full = false;
  #errors = 0;

  constructor(private readonly language: Language) {}

  write(text: string): void {
    if (this.#full) return;
    const line = clip(text, MAX_LOG_LINE_LENGTH);
    this.#length += line.length;
    this.#full = ++this.#written > MAX_LOG_LINES || this.#length > MAX_LOG_LENGTH;
    if (!this.#full) this.lines.push(line);
    else this.note(beansText(this.language, 'log-full', { lines: MAX_LOG_LINES, characters: MAX_LOG_LENGTH }));
  }

  error(text: string): void {
    if (++this.#errors <= MAX_LOGGED_ERRORS) this.lines.push(text);
    else if (this.#errors === MAX_LOGGED_ERRORS + 1)
      this.note(beansText(this.language, 'log-errors-left-out', { count: MAX_LOGGED_ERRORS }));
  }

  note(text: string): void {
    this.lines.push(text);
  }
}
