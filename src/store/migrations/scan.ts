import PQueue from 'p-queue';

/** Commits made together share one wait for the disk. */
const AT_ONCE = 32;

/** Works on several items at once. After a failure it starts no more, and throws once those under way have ended. */
export async function forEach<Item>(items: AsyncIterable<Item>, work: (item: Item) => Promise<void>): Promise<void> {
  const queue = new PQueue({ concurrency: AT_ONCE });
  const failures: unknown[] = [];
  for await (const item of items) {
    if (failures.length > 0) break;
    await queue.onSizeLessThan(1);
    queue.add(() => work(item)).catch((error: unknown) => failures.push(error));
  }
  await queue.onIdle();
  if (failures.length > 0) throw failures[0];
}

/** It leaves the rest to be read. */
export async function firstOf<Item>(items: AsyncGenerator<Item>): Promise<Item | undefined> {
  return (await items.next()).value;
}
