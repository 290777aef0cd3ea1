/** Keeps a statement well within SQLite's 32,766 parameters. */
const MAX_GROUP = 64;

interface Pending<Input, Output> {
  readonly input: Input;
  resolve(output: Output | PromiseLike<Output>): void;
}

/** Calls that arrive while a group is being served make up the next. `serve` gives an answer for each input. */
export function grouped<Input, Output>(
  serve: (inputs: Input[]) => Promise<(input: Input, index: number) => Output | Promise<Output>>,
): (input: Input) => Promise<Output> {
  const waiting: Pending<Input, Output>[] = [];
  let busy = false;

  async function drain(): Promise<void> {
    while (waiting.length > 0) {
      const group = waiting.splice(0, MAX_GROUP);
      const served = serve(group.map(({ input }) => input));
      for (const [index, { input, resolve }] of group.entries()) resolve(served.then((answer) => answer(input, index)));
      await served.catch(() => undefined);
    }
    busy = false;
  }

  return (input) =>
    new Promise((resolve) => {
      waiting.push({ input, resolve });
      if (!busy) setImmediate(drain);
      busy = true;
    });
}
