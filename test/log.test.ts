import { DiscordAPIError } from 'discord.js';
import { expect, test } from 'vitest';
import { createLog } from '../src/log.js';

function logged(write) {
  const lines = [];
  write(createLog('info', { secrets: ['my-own-token'], output: { write: (line) => lines.push(line) } }));
  expect(lines).toHaveLength(1);
  return lines[0];
}

test.each(['err', 'error', 'elsewhere'])('a discord.js error under %s loses its token and its body', (field) => {
  const url = 'http://127.0.0.1/api/v10/interactions/123/SECRET/callback';
  const error = new DiscordAPIError({ code: 10062, message: 'Unknown interaction' }, 10062, 404, 'POST', url, {
    body: { content: 'SECRET hand' },
  });
  const line = logged((log) => log.error({ [field]: error }, 'Failed'));
  expect(line).not.toContain('SECRET');
  expect(JSON.parse(line)[field]).toMatchObject({ code: 10062, status: 404 });
});

test.each([
  ['sent my-own-token', 'sent [hidden]'],
  [`Bot ${'a'.repeat(26)}.${'b'.repeat(6)}.${'c'.repeat(38)}`, 'Bot [hidden]'],
  ['PATCH /webhooks/12/abc/messages/@original', 'PATCH /webhooks/12/[hidden]/messages/@original'],
  ['redis://me:abc@localhost', 'redis://[hidden]@localhost'],
  ['bad record {"seed":"abc"}', 'bad record {"seed":"[hidden]"}'],
  [`Unexpected token 'x', ..."hand":[x"... is not valid JSON`, 'Unexpected token [hidden] is not valid JSON'],
])('scrubs %s from a message and a stack', (text, clean) => {
  const { msg, err } = JSON.parse(logged((log) => log.error(new Error(text))));
  expect(Object.keys(err)).toEqual(['name', 'message', 'stack']);
  expect([msg, err.message, err.stack.split('\n')[0]]).toEqual([clean, clean, `Error: ${clean}`]);
});

test('hides secret fields at any depth, and in the bindings of a child', () => {
  const line = logged((log) => log.child({ token: 'abc' }).info({ record: { id: '7', match: { seed: 'abc' } } }));
  expect(JSON.parse(line)).toMatchObject({ token: '[hidden]', record: { id: '7', match: { seed: '[hidden]' } } });
});
