import pTimeout from 'p-timeout';
import { say, shippedText } from '../../i18n/text.js';
import { canPost, type Place } from '../../manager/channel/record.js';
import type { Progress } from '../../manager/lobby/begin.js';
import { LOBBIES, type Lobby } from '../../manager/lobby/record.js';
import type { Saved } from '../../manager/manager.js';
import type { Refusal } from '../../manager/refusal.js';
import type { Step } from '../../manager/step.js';
import { KeyedQueues } from '../../queues.js';
import { type Result, refuse } from '../../result.js';
import { openThreadFor } from '../delivery/threads.js';
import type { Message } from '../messages/message.js';
import { channelLink, timestamp } from '../messages/names.js';
import { causeOf } from './channel.js';
import { handFor } from './hand.js';
import type { Request } from './request.js';
import { sayNo, show } from './steps.js';
import { canSee } from './visibility.js';

const text = shippedText('lobby');

/** After this, the member is told that the thread is on its way. */
const THREAD_PATIENCE_MS = 1000;

/** So that requests made at once, in several channels, cannot all take a member's last place. */
const members = new KeyedQueues();
/** So that two who ask for the same rematch at once see each other's request. */
const channels = new KeyedQueues();

export type Outcome = Result<Saved<Progress>, Refusal>;
export type MakeStep = () => Promise<Step<Progress>>;

/** Takes a step in a lobby's channel, which need not be the one that the request comes from. */
export function takeLobbyStep(request: Request, place: Place, makeStep: MakeStep): Promise<Outcome> {
  const { manager, player, reply } = request;
  const act = async (): Promise<Outcome> => {
    const step = await makeStep();
    if (place.channelId === request.place.channelId) {
      // Only a public message with the lobby's own buttons is to be rewritten.
      const { source, sourceId = '' } = reply.facts;
      const isInvitation = source === 'public' && (await manager.store.get(LOBBIES, [place.guildId, sourceId]));
      const cause = causeOf(request);
      return manager.act(place, step, isInvitation ? cause : { ...cause, messageId: undefined });
    }
    // No reply can reach that channel, so the bot must be able to post there by itself.
    return manager.act(place, async (context) =>
      canPost(context.channel.access) && context.settings.removedAt === undefined
        ? step(context)
        : refuse({ why: 'answer-there', place }),
    );
  };
  return members.run(`${place.guildId}/${player.id}`, () => channels.run(place.channelId, act));
}

/** For a button of a lobby, on its invitation or in `/lobby`. */
export async function answerLobby(request: Request, id: string, makeStep: MakeStep): Promise<void> {
  const lobby = await request.manager.store.get(LOBBIES, [request.place.guildId, id]);
  const place = lobby && canSee(request, lobby) ? lobby.place : request.place;
  return tellOutcome(request, await takeLobbyStep(request, place, makeStep));
}

export async function tellOutcome(request: Request, result: Outcome, secret = false): Promise<void> {
  const { manager, announcer, language, reply } = request;
  if (!result.ok) return sayNo(request, result.refusal);
  const saved = result.value;
  if (saved.place.channelId !== request.place.channelId) return tellFromAfar(request, saved);
  const { starting } = saved.value;
  if (starting) {
    if (saved.entries.length > 0) await announcer.announce(saved, { reply, secret });
    return startInThread(request, starting, secret);
  }
  const privately = async ({ own }: Progress): Promise<Message | undefined> => {
    if (own && !manager.games.of(own).rules.open) return handFor(request, own);
    if (secret) return { content: say(language, 'challenge-posted') };
    return reply.facts.source === 'private' || isQuiet(saved) ? receipt(request, saved) : undefined;
  };
  await show(request, saved, { secret, privately });
}

/** Only messages further up have changed. */
function isQuiet({ entries }: Saved): boolean {
  return entries.every(({ event }) => event.kind === 'seated' && !event.tapped);
}

function receipt({ language, player }: Request, { place, value, entries }: Saved<Progress>): Message {
  const link = channelLink(place);
  if (value.own) return { content: text(language, 'started-there', { link }) };
  if (value.starting) return { content: text(language, 'starting-there', { link }) };
  const isSeated = entries.some(
    ({ event }) => event.kind === 'seated' && event.lobby.table?.seated.some(({ id }) => id === player.id),
  );
  return { content: isSeated ? text(language, 'seated-there', { link }) : say(language, 'done') };
}

async function tellFromAfar(request: Request, saved: Saved<Progress>): Promise<void> {
  const { announcer, computers, reply } = request;
  const { starting } = saved.value;
  const goOn = async (): Promise<unknown> => {
    await announcer.announce(saved);
    return starting ? openThreadFor(request, starting) : computers.playIfDue(saved);
  };
  await Promise.all([reply.replace('private', receipt(request, saved)), goOn()]);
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
