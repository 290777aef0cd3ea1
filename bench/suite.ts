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

export interface Run {
  /** The long run, which gives the documented figures. */
  readonly full: boolean;
  /** Fresh for each run, unless one is given. */
  readonly seed: string;
}

/** A file in `suites/` exports one as its default. Rows are printed as they come. */
export type Suite = (run: Run) => AsyncIterable<Row> | Iterable<Row>;

export function meetsTarget({ value, atLeast, atMost }: Row): boolean | undefined {
  if (atLeast === undefined && atMost === undefined) return undefined;
  return value >= (atLeast ?? value) && value <= (atMost ?? value);
}
