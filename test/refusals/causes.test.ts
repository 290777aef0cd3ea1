import { expect, test } from 'vitest';
import { sample } from '../blox/positions.js';
import { stepInMaze } from '../maze/typed-step.js';
import { components, expectRefusal, privateOf, server } from '../support/server.js';

test('a ready fleet is told what it waits for, and a confirmed one that it cannot move', async () => {
  const s = await server();
  await s.begin('battleship');
  const fire = (member) => () => s.command(member, 'battleship fire', { at: 'A1' });
  await expectRefusal(s, fire(s.bob), /both fleets are ready\. Place your ships/);
  await s.command(s.bob, 'battleship random');
  await expectRefusal(s, fire(s.bob), /both fleets are ready\. Confirm your fleet/);
  await s.command(s.bob, 'battleship ready');
  await expectRefusal(s, fire(s.bob), /^Nobody fires until both fleets are ready\. Your opponent is still placing/);
  for (const verb of ['random', 'ready']) await s.command(s.ann, `battleship ${verb}`);
  await expectRefusal(s, fire(s.bob), /not your turn: \*\*Ann/);
  await expectRefusal(s, () => s.command(s.bob, 'battleship clear'), /cannot be moved\. It is your opponent’s turn/);
});

test('a demolition is advised only to a hand that can pay for it', async () => {
  const s = await server();
  const add = (channel) => s.command(s.ann, 'blox add', { card: 'S1', column: 3 }, channel);
  const position = (hand) => ({
    name: 'blox.txt',
    data: Buffer.from(sample('start').replace(/^([NSEW]\d ){4}[NSEW]\d/m, hand)),
  });
  await s.begin('blox', { position: position('N2 W2 S1 W3 N3') });
  await expectRefusal(s, add, /^That lands on a tower \(a3\)\. .* none to spare\. `\/hand` lists the moves/);

  const other = s.discord.addChannel(s.guild);
  await s.begin('blox', { position: position('N1 W2 S1 W3 N3') }, other);
  expect(privateOf(await add(other)).content).toBe(
    'That lands on a tower (a3). You can play `/blox demolish from:x3 card:S1 pay:N1`.',
  );
});

test('a typed step in the maze is answered with the map, the doors, the compass and the sounds', async () => {
  const s = await server();
  await s.command(s.ann, 'maze start', { hp: 1000 });
  const answer = privateOf(await stepInMaze(s));
  const board = s.lastPublic();
  expect(board.content).toMatch(/goes .*\n🧭 The exit lies.*\n(👹|👂)/);
  expect(answer.content).toContain(board.content);
  expect(answer.content).toMatch(/🚪 (Open|Locked): /);
  expect(answer.attachments.map(({ description }) => description)).toEqual([board.attachments[0].description]);
  expect(components(answer)).toEqual(components(board));
});
