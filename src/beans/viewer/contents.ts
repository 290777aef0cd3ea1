import type { LogEntry } from '../engine/contract.js';
import type { Word } from './words.js';

export interface Section {
  readonly title: string;
  readonly rows: readonly (readonly [label: string, value: string])[];
}

/** What a page holds beside its recording. */
export interface Contents {
  readonly words: Readonly<Record<Word, string>>;
  /** In the order of FAILURES. */
  readonly failures: readonly string[];
  readonly seed: string;
  readonly peoples: readonly {
    readonly name: string | undefined;
    readonly own?: {
      readonly entries: readonly LogEntry[];
      readonly account: readonly Section[];
      readonly radio: string | undefined;
    };
  }[];
}
