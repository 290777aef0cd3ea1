import { clip } from '../../../i18n/clip.js';
import { MAX_LOG_LENGTH, MAX_LOG_LINE_LENGTH, MAX_LOG_LINES, MAX_LOGGED_ERRORS } from '../constants.js';

/** What a program's author reads afterwards. Errors have their own cap, so that chatter cannot hide them. */
export class ProgramLog {
  readonly lines: string[] = [];
  #written = 0;
  #length = 0;
  #full = false;
  #errors = 0;

  write(text: string): void {
    if (this.#full) return;
    const line = clip(text, MAX_LOG_LINE_LENGTH);
    this.#length += line.length;
    this.#full = ++this.#written > MAX_LOG_LINES || this.#length > MAX_LOG_LENGTH;
    if (!this.#full) this.lines.push(line);
    else this.note(`The log is full (${MAX_LOG_LINES} lines or ${MAX_LOG_LENGTH} characters): only errors follow.`);
  }

  error(text: string): void {
    if (++this.#errors <= MAX_LOGGED_ERRORS) this.lines.push(text);
    else if (this.#errors === MAX_LOGGED_ERRORS + 1)
      this.note(`Errors after the first ${MAX_LOGGED_ERRORS} are left out.`);
  }

  note(text: string): void {
    this.lines.push(text);
  }
}
