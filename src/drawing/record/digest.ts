/** Numbers that differ by less than one part in this many of a pixel draw alike. */
const STEPS = 4096;

/** A running hash of 53 bits. Node's own take longer to start than a shape takes to record. */
export class Digest {
  #low = 0x1b873593;
  #high = 0x2c1b3c6d;

  add(value: number): this {
    const word = Math.round(value * STEPS) | 0;
    const low = Math.imul(this.#low ^ word, 0x2545f491);
    const high = Math.imul(this.#high + word, 0x5bd1e995);
    this.#low = low ^ (low >>> 15);
    this.#high = high ^ (high >>> 13) ^ this.#low;
    return this;
  }

  addText(text: string): this {
    for (let at = 0; at < text.length; at++) this.add(text.charCodeAt(at));
    return this.add(text.length);
  }

  addDigest(other: Digest): this {
    return this.add(other.#low / STEPS).add(other.#high / STEPS);
  }

  get value(): number {
    return (this.#high >>> 11) * 2 ** 32 + (this.#low >>> 0);
  }
}
