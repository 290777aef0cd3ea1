import { expect, test } from 'vitest';
import { perform } from '../../src/playground/actions.js';
import { Community } from '../../src/playground/community.js';
import { server } from '../support/server.js';

test.each([
  ['en', 'Commands cannot be used in an archived thread.'],
  ['fr', 'Les commandes ne marchent pas dans un fil archivé.'],
])('the page is given the stand-in’s refusal in %s', async (language, problem) => {
  const community = new Community((await server()).discord);
  community.language = language;
  community.lobby.archived = true;
  const action = { type: 'command', channel: community.lobby.id, line: '/help', files: {} };
  expect(await perform(community, community.members[0], action)).toEqual({ problem });
});
