import { clip } from '../../../i18n/clip.js';
import type { Language } from '../../../i18n/text.js';
import { MAX_LOG_LENGTH, MAX_LOG_LINE_LENGTH, MAX_LOG_LINES, MAX_LOGGED_ERRORS } from '../constants.js';
import type { LogEntry } from '../contract.js';
import { beansText } from '../text.js';

/** The room in one form of the log. */
class Room {
  full = false;
  #lines = 0;
  #length = 0;

  take(line: string): boolean {
    this.#length += line.length;
    this.full = ++this.#lines > MAX_LOG_LINES || this.#length > MAX_LOG_LENGTH;
    return !this.full;
  }
}

/**
 * What a program's author reads afterwards, as `entries`, and as the `lines` of JSON that scripts read.
 * Errors have their own cap, so that chatter cannot hide them.
 */
export class ProgramLog {
  readonly lines: string[] = [];
  readonly entries: LogEntry[] = [];
  readonly #lineRoom = new Room();
  readonly #entryRoom = new Room();
  #errors = 0;

  constructor(
    private readonly language: Language,
    private readonly place: () => Pick<LogEntry, 'turn' | 'sphere'>,
  ) {}

  /** `show` is called only while there is room. Without `plain`, both forms get what it gives. */
  write(show: () => string | undefined, plain?: string): void {
    const wanted = !this.#entryRoom.full || (plain === undefined && !this.#lineRoom.full);
    const shown = wanted ? show() : undefined;
    this.#put(this.#lineRoom, plain ?? shown, (_, text) => this.lines.push(text));
    this.#put(this.#entryRoom, shown, (kind, text) => this.#add(kind, text));
  }

  error(text: string, callers?: readonly string[]): void {
    if (++this.#errors <= MAX_LOGGED_ERRORS) this.last(text, callers);
    else if (this.#errors === MAX_LOGGED_ERRORS + 1) {
      const note = beansText(this.language, 'log-errors-left-out', { count: MAX_LOGGED_ERRORS });
      this.lines.push(note);
      this.note(note);
    }
  }

  /** The error that ends a program is kept whatever the caps. */
  last(text: string, callers: readonly string[] = []): void {
    this.lines.push(text);
    this.#add('error', [text, ...callers].join('\n  '));
  }

  /** Among the entries only. */
  note(text: string): void {
    this.#add('note', text);
  }

  #put(room: Room, text: string | undefined, add: (kind: LogEntry['kind'], text: string) => void): void {
    if (room.full || text === undefined) return;
    const line = clip(text, MAX_LOG_LINE_LENGTH);
    if (room.take(line)) add('log', line);
    else add('note', beansText(this.language, 'log-full', { lines: MAX_LOG_LINES, characters: MAX_LOG_LENGTH }));
  }

  #add(kind: LogEntry['kind'], text: string): void {
    const { turn, sphere } = this.place();
    this.entries.push({ turn, sphere: kind === 'note' ? null : sphere, kind, text });
  }
}

/** A log as text, each line after its turn and sphere. */
export function logText(entries: readonly LogEntry[], language: Language): string[] {
  return entries.map(({ turn, sphere, kind, text }) => {
    if (kind === 'error') return text;
    const when = turn < 0 ? beansText(language, 'log-start') : beansText(language, 'log-turn', { turn });
    const place = sphere === null ? when : `${when}, ${beansText(language, 'log-sphere', { sphere })}`;
    // A table or a long value starts on a line of its own, to keep its columns.
    const detail = text.includes('\n') ? `\n${text}`.replaceAll('\n', '\n  ') : text;
    return beansText(language, 'log-fault', { place, detail }).replace(' \n', '\n');
  });
}
