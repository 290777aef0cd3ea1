import { expect, test } from 'vitest';
import { Random } from '../../src/sdk/random.js';
import { publicOf, server } from '../support/server.js';
import { nextCommand } from './blox-moves.js';

test("a game goes on under Discord's reported limits", async () => {
  const s = await server({ realLimits: true });
  const random = new Random('limits');
  await s.begin();
  for (let turn = 0; turn < 12; turn++) {
    const { member, name, options } = nextCommand(s, (await s.table()).match, random);
    expect(publicOf(await s.command(member, name, options)).attachments).toHaveLength(1);
  }
  const { match, outbox } = await s.table();
  expect([match.moves.length, outbox]).toEqual([12, []]);
}, 60_000);
