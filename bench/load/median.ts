/** The middle item by `size`; of two, the larger. */
export function middle<Item>(items: readonly Item[], size: (item: Item) => number): Item {
  const item = items.toSorted((one, other) => size(one) - size(other))[items.length >> 1];
  if (item === undefined) throw new Error('Nothing was measured');
  return item;
}

export function median(samples: readonly number[]): number {
  return middle(samples, (sample) => sample);
}

/** Takes the two measures in turn, so that a busy moment weighs on both, and gives the median of each. */
export async function mediansInTurn(
  one: () => Promise<number>,
  other: () => Promise<number>,
  { warmUp, rounds }: { warmUp: number; rounds: number },
): Promise<[number, number]> {
  const [ones, others]: [number[], number[]] = [[], []];
  for (let round = 0; round < warmUp + rounds; round++) {
    ones.push(await one());
    others.push(await other());
  }
  return [median(ones.slice(warmUp)), median(others.slice(warmUp))];
}
