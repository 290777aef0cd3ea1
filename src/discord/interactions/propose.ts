import pTimeout from 'p-timeout';
import { say } from '../../i18n/text.js';
import {
  acceptChallenge,
  challenge,
  dropChallenge,
  type Progress,
  type Proposal,
} from '../../manager/lobby/challenges.js';
import { commitmentsOf } from '../../manager/lobby/limits.js';
import { LOBBIES, type Lobby } from '../../manager/lobby/record.js';
import { findRematch } from '../../manager/lobby/rematch.js';
import type { Step } from '../../manager/step.js';
import { KeyedQueues } from '../../queues.js';
import { openThreadFor } from '../delivery/threads.js';
import type { Message } from '../messages/message.js';
import { timestamp } from '../messages/names.js';
import { causeOf } from './channel.js';
import type { Components } from './command.js';
import { handFor } from './hand.js';
import { withinPostLimit } from './limits.js';
import type { Request } from './request.js';
import { sayNo, show, takeStep } from './steps.js';

/** After this, the member is told that the thread is on its way. */
const THREAD_PATIENCE_MS = 1000;

/** So that requests made at once, in several channels, cannot all take a member's last place. */
const members = new KeyedQueues();
/** So that two who ask for the same rematch at once see each other's request. */
const channels = new KeyedQueues();

/** Makes a challenge or, where nobody has to answer, starts the match. */
export function propose(request: Request, proposal: Proposal): Promise<void> {
  const { manager, place, player } = request;
  const makeStep = async (): Promise<Step<Progress>> =>
    withinPostLimit(request, challenge(proposal, await commitmentsOf(manager, place.guildId, player.id)), true);
  return advance(request, makeStep, proposal.imported);
}

function acceptInvitation(request: Request, id: string): Promise<void> {
  const { manager, place, player } = request;
  return advance(request, async () => {
    const challengerId = (await manager.store.get(LOBBIES, [place.guildId, id]))?.challenger.id ?? player.id;
    const both = [player.id, challengerId].map((userId) => commitmentsOf(manager, place.guildId, userId));
    return acceptChallenge(id, player, await Promise.all(both));
  });
}

async function advance(request: Request, makeStep: () => Promise<Step<Progress>>, secret = false): Promise<void> {
  const { manager, announcer, place, player, language, reply } = request;
  const result = await members.run(`${place.guildId}/${player.id}`, () =>
    channels.run(place.channelId, async () => manager.act(place, await makeStep(), causeOf(request))),
  );
  if (!result.ok) return sayNo(request, result.refusal);
  const { starting } = result.value.value;
  if (starting) {
    if (result.value.entries.length > 0) await announcer.announce(result.value, { reply, secret });
    return startInThread(request, starting, secret);
  }
  const privately = async ({ own }: Progress): Promise<Message | undefined> => {
    if (own && !manager.games.of(own).rules.open) return handFor(request, own);
    return secret ? { content: say(language, 'challenge-posted') } : undefined;
  };
  await show(request, result.value, { secret, privately });
}

async function startInThread(request: Request, lobby: Lobby, secret: boolean): Promise<void> {
  const { reply, language } = request;
  const answer = secret ? async () => ({ content: say(language, 'thread-starting') }) : undefined;
  let state: 'waiting' | 'answered' | 'told-to-wait' = 'waiting';
  const opening = openThreadFor(request, lobby, () => {
    if (state === 'told-to-wait') return undefined;
    state = 'answered';
    return { reply, secret, answer };
  });
  const retryAt = await pTimeout(opening, { milliseconds: THREAD_PATIENCE_MS, message: false });
  if (state === 'waiting') {
    state = 'told-to-wait';
    await reply.privately({
      content: retryAt ? say(language, 'thread-at', { when: timestamp(retryAt) }) : say(language, 'thread-soon'),
    });
  }
  await opening;
}

export const LOBBY_COMPONENTS: Components = {
  accept: (request, [id = '']) => acceptInvitation(request, id),
  decline: (request, [id = '']) => takeStep(request, dropChallenge(id, request.player.id, 'declined')),
  withdraw: (request, [id = '']) => takeStep(request, dropChallenge(id, request.player.id, 'withdrawn')),
  async rematch(request, [matchId = '']) {
    const rematch = await findRematch(request.manager, request.place.guildId, matchId, request.player);
    await (rematch.ok ? propose(request, rematch.value) : sayNo(request, rematch.refusal));
  },
};
