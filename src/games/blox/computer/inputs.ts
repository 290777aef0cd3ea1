/** More than `describe` writes. */
export const MOST_INPUTS = 96;

/** The inputs of the network that are not zero. Each call takes the next places, so the calls must keep one order. */
export class Inputs {
  readonly places = new Int32Array(MOST_INPUTS);
  readonly values = new Float64Array(MOST_INPUTS);
  size = 0;
  /** How many places were taken, with the zeros. */
  width = 0;
  /** These two pick the weights. */
  phase = 1;
  stage = 0;
  /** In points. */
  lead = 0;

  clear(): void {
    this.size = 0;
    this.width = 0;
  }

  add(value: number): void {
    if (value !== 0) {
      this.places[this.size] = this.width;
      this.values[this.size++] = value;
    }
    this.width++;
  }

  flag(on: boolean): void {
    this.add(on ? 1 : 0);
  }

  /** A place for each count from 1 to `most`; a larger count takes the last. */
  count(count: number, most: number): void {
    if (count > 0) {
      this.places[this.size] = this.width + Math.min(count, most) - 1;
      this.values[this.size++] = 1;
    }
    this.width += most;
  }
}
