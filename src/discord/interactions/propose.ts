import { PermissionFlagsBits as Permission, RESTJSONErrorCodes } from 'discord.js';
import { hostText } from '../../i18n/host.js';
import { refusalText } from '../../i18n/refusals.js';
import type { ChannelState } from '../../manager/channel/state.js';
import { challenge, type Proposal } from '../../manager/lobby/challenges.js';
import { isBetweenPeople, seatOf } from '../../manager/match/seats.js';
import type { SeatView } from '../../manager/match/view.js';
import type { Refusal } from '../../manager/refusal.js';
import { accept, type Result, refuse } from '../../result.js';
import { hasCode, isPermanent } from '../delivery/errors.js';
import { lines, type Message } from '../messages/message.js';
import { messageName, plainName } from '../messages/names.js';
import { explainRefusal } from '../messages/refusal.js';
import { causeOf, everyone, isInThread } from './channel.js';
import { handFor } from './moves.js';
import type { Request } from './request.js';
import { sayNo, show } from './steps.js';

type NoThread = keyof typeof refusalText.en.noThread;

/** Makes a challenge here or, if this channel is taken, in a thread of its own. */
export async function propose(request: Request, proposal: Proposal): Promise<void> {
  const { manager, place, language } = request;
  const secret = proposal.imported;
  const privately = async (hand: SeatView | undefined): Promise<Message | undefined> => {
    if (hand && !manager.games.get(proposal.game).rules.open) return handFor(request, hand);
    return secret ? { content: hostText[language].challengePosted } : undefined;
  };
  const result = await manager.act(place, challenge(proposal), causeOf(request));
  if (result.ok) return show(request, result.value, { secret, privately });
  const { refusal } = result;
  const taken = refusal.why === 'busy' || refusal.why === 'challenge-waiting';
  if (!taken) return sayNo(request, refusal);
  // Saved before the thread is opened, so that the same interaction cannot open another after a restart.
  const noted = await manager.act(
    place,
    async (context) =>
      repeats(context, proposal)
        ? refuse<Refusal>(context.match ? { why: 'already-done' } : refusal)
        : accept(undefined),
    causeOf(request),
  );
  return noted.ok ? proposeInThread(request, proposal, refusal) : sayNo(request, noted.refusal);
}

/** A double tap should not open a thread. */
function repeats({ lobby: waiting, match, settings }: ChannelState, proposal: Proposal): boolean {
  const { game, options, pace = settings.pace, challenger, opponent, seat } = proposal;
  if (waiting)
    return waiting.game === game && waiting.challenger.id === challenger.id && waiting.opponent?.id === opponent?.id;
  if (match?.game !== game || match.pace !== pace || JSON.stringify(match.options) !== JSON.stringify(options))
    return false;
  const own = seatOf(match, challenger.id);
  if (own === undefined || match.turns[own] !== 0) return false;
  const other = match.players[1 - own];
  // Only a rematch, which names a seat, can start a duel with one tap.
  return (
    other?.id === opponent?.id && other?.level === opponent?.level && (seat !== undefined || !isBetweenPeople(match))
  );
}

async function proposeInThread(request: Request, proposal: Proposal, busy: Refusal): Promise<void> {
  const { manager, announcer, computers, place, reply, language, log } = request;
  const audience = await everyone(request);
  const text = hostText[audience.language];
  const title = manager.games.get(proposal.game).words.title(audience.language);
  const players = [proposal.challenger, proposal.opponent].flatMap((player) => (player ? [plainName(player)] : []));
  const thread = await openThread(request, text.threadName(title, players));
  if (!thread.ok) {
    return reply.privately({
      content: lines(explainRefusal(manager.games, busy, language), refusalText[language].noThread[thread.refusal]),
    });
  }
  const result = await manager.act({ ...place, channelId: thread.value }, challenge(proposal), causeOf(request, true));
  if (!result.ok) return sayNo(request, result.refusal);
  const pointer = { content: text.inThread(messageName(proposal.challenger), title, `<#${thread.value}>`) };
  await Promise.all([
    announcer.announce(result.value).then(() => computers.playIfDue(result.value)),
    (proposal.imported ? reply.privately(pointer) : reply.publicly(pointer)).catch((err: unknown) =>
      log.warn({ err }, 'A thread was not pointed to'),
    ),
  ]);
}

async function openThread(request: Request, name: string): Promise<Result<string, NoThread>> {
  const { interaction, api, place, log } = request;
  const needed = [Permission.ViewChannel, Permission.CreatePublicThreads, Permission.SendMessagesInThreads];
  if (!interaction.appPermissions.has(needed)) return refuse('permission');
  try {
    const parentId = isInThread(request) ? await api.parentOf(place.channelId) : undefined;
    return accept(await api.openThread(parentId ?? place.channelId, name));
  } catch (err) {
    log.warn({ err, ...place }, 'A thread could not be opened');
    if (hasCode(err, RESTJSONErrorCodes.MissingPermissions, RESTJSONErrorCodes.MissingAccess))
      return refuse('permission');
    if (hasCode(err, RESTJSONErrorCodes.MaximumActiveThreads)) return refuse('too-many');
    return refuse(isPermanent(err) ? 'not-here' : 'later');
  }
}
