export interface Row {
  readonly measure: string;
  readonly value: number;
  readonly unit: '%' | '×' | string;
  /** 95%. */
  readonly interval?: readonly [low: number, high: number];
  readonly atLeast?: number;
  readonly atMost?: number;
  /** The sample, the work budget, or the two sides of a ratio. */
  readonly detail: string;
}

export const STORE_KINDS = ['sqlite', 'redis', 'postgres'] as const;
export type StoreKind = (typeof STORE_KINDS)[number];

export interface Run {
  /** The long run, which gives the documented figures. */
  readonly full: boolean;
  /** Fresh for each run, unless one is given. */
  readonly seed: string;
  /** For the fault run. */
  readonly store: StoreKind;
  /** For the fault run, in place of its usual number. */
  readonly kills?: number | undefined;
  /** For the archive suite, in place of its usual number. */
  readonly matches?: number | undefined;
  /** A built checkout of another commit, whose Blox `hard` is played against. */
  readonly rival?: string | undefined;
}

/** A file in `suites/` exports one as its default. Rows are printed as they come. */
export type Suite = (run: Run) => AsyncIterable<Row> | Iterable<Row>;

export function meetsTarget({ value, atLeast, atMost }: Row): boolean | undefined {
  if (atLeast === undefined && atMost === undefined) return undefined;
  return value >= (atLeast ?? value) && value <= (atMost ?? value);
}
