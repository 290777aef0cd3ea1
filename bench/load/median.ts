/** The middle item by `size`; of two, the larger. */
export function middle<Item>(items: readonly Item[], size: (item: Item) => number): Item {
  const item = items.toSorted((one, other) => size(one) - size(other))[items.length >> 1];
  if (item === undefined) throw new Error('Nothing was measured');
  return item;
}

export function median(samples: readonly number[]): number {
  return middle(samples, (sample) => sample);
}
