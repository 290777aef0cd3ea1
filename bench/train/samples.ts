import { type Inputs, MOST_INPUTS } from '../../src/games/blox/computer/inputs.js';

const HEADER = 4;
const LENGTH = HEADER + 2 * MOST_INPUTS;

export interface Target {
  readonly sample: number;
  readonly margin: number;
  readonly chance: number;
}

/** A round's positions, packed in one array, and what should have been foreseen in each. */
export class Samples {
  targets: Target[] = [];
  #packed = new Float32Array(LENGTH);
  #end = 0;

  clear(): void {
    this.targets = [];
    this.#end = 0;
  }

  add({ places, values, size, phase, stage, lead }: Inputs): number {
    if (this.#end + LENGTH > this.#packed.length) {
      const larger = new Float32Array(2 * this.#packed.length);
      larger.set(this.#packed);
      this.#packed = larger;
    }
    const packed = this.#packed;
    const sample = this.#end;
    packed.set([size, phase, stage, lead], sample);
    this.#end += HEADER;
    for (let index = 0; index < size; index++) {
      packed[this.#end++] = places[index] as number;
      packed[this.#end++] = values[index] as number;
    }
    return sample;
  }

  aim(sample: number, margin: number, chance: number): void {
    this.targets.push({ sample, margin, chance });
  }

  read(sample: number, inputs: Inputs): void {
    const packed = this.#packed;
    inputs.size = (packed[sample] as number) | 0;
    inputs.phase = (packed[sample + 1] as number) | 0;
    inputs.stage = (packed[sample + 2] as number) | 0;
    inputs.lead = (packed[sample + 3] as number) | 0;
    for (let index = 0, at = sample + HEADER; index < inputs.size; index++) {
      inputs.places[index] = packed[at++] as number;
      inputs.values[index] = packed[at++] as number;
    }
  }
}
