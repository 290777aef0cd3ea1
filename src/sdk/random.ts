import { createHash, randomBytes } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

type Generator = ReturnType<typeof xoroshiro128plusFromState>;

/** Repeatable chance: the same seed and label always give the same draws. */
export class Random {
  readonly #source: string;
  #generator: Generator | undefined;

  constructor(seed: string, label: string | number = '') {
    this.#source = `${seed}/${label}`;
  }

  /** An integer from 0 to `bound - 1`. */
  below(bound: number): number {
    // Most moves draw nothing, so the hash waits for the first draw.
    this.#generator ??= generatorFrom(this.#source);
    return uniformInt(this.#generator, 0, bound - 1);
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new Error('Nothing to pick from');
    return items[this.below(items.length)] as Item;
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [result[last], result[other]] = [result[other] as Item, result[last] as Item];
    }
    return result;
  }
}

function generatorFrom(source: string): Generator {
  const digest = createHash('sha256').update(source).digest();
  return xoroshiro128plusFromState([0, 4, 8, 12].map((offset) => digest.readInt32LE(offset)));
}

/** 128 bits that nobody can guess. */
export function secretSeed(): string {
  return randomBytes(16).toString('hex');
}
