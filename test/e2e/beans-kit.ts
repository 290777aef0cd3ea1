import { expect } from 'vitest';
import { privateOf } from '../support/server.js';

export const LONG = 240_000;
export const program = (name, turn = '') =>
  `function getClientName() { return ${JSON.stringify(name)}; }\nfunction initGame() {}\nfunction playTurn() {\n${turn}\n}\n`;
export const upload = (data) => ({ program: { name: 'mine.js', data: Buffer.from(data) } });
export const submit = async (s, member, data) =>
  privateOf(await s.command(member, 'beans submit', upload(data))).content;
export const results = (s) => s.discord.messages(s.channel).filter(({ components }) => components.length > 0);

export async function result(s, count = 1) {
  await s.discord.until(() => results(s).length === count, LONG);
  for (const kind of ['booking', 'outbox'])
    await expect.poll(() => s.backend.range(`${kind}/`, `${kind}/~`, 1)).toEqual([]);
  return results(s).at(-1);
}
