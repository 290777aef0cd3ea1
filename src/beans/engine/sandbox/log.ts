import { clip } from '../../../i18n/clip.js';
import type { Language } from '../../../i18n/text.js';
import { MAX_LOG_LENGTH, MAX_LOG_LINE_LENGTH, MAX_LOG_LINES, MAX_LOGGED_ERRORS } from '../constants.js';
import type { LogEntry } from '../contract.js';
import { beansText } from '../text.js';

/** What a program's author reads afterwards. Errors have their own cap, so that chatter cannot hide them. */
export class ProgramLog {
  readonly lines: string[] = [];
  readonly entries: LogEntry[] = [];
  #written = 0;
  #length = 0;
  #full = false;
  #errors = 0;

  constructor(
    private readonly language: Language,
    private readonly place: () => Pick<LogEntry, 'turn' | 'sphere'>,
  ) {}

  write(text: string): void {
    if (this.#full) return;
    const line = clip(text, MAX_LOG_LINE_LENGTH);
    this.#length += line.length;
    this.#full = ++this.#written > MAX_LOG_LINES || this.#length > MAX_LOG_LENGTH;
    if (!this.#full) this.#add('log', line);
    else this.note(beansText(this.language, 'log-full', { lines: MAX_LOG_LINES, characters: MAX_LOG_LENGTH }));
  }

  error(text: string): void {
    if (++this.#errors <= MAX_LOGGED_ERRORS) this.#add('error', text);
    else if (this.#errors === MAX_LOGGED_ERRORS + 1)
      this.note(beansText(this.language, 'log-errors-left-out', { count: MAX_LOGGED_ERRORS }));
  }

  note(text: string): void {
    this.#add('note', text);
  }

  /** The error that ends a program is kept whatever the caps. */
  last(text: string): void {
    this.#add('error', text);
  }

  #add(kind: LogEntry['kind'], text: string): void {
    const { turn, sphere } = this.place();
    this.lines.push(text);
    this.entries.push({ turn, sphere: kind === 'note' ? null : sphere, kind, text });
  }
}
