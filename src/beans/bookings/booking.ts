import type { User } from 'discord.js';
import { causeOf, everyone, uploadLimit } from '../../discord/interactions/channel.js';
import type { CommandRequest } from '../../discord/interactions/command.js';
import { takePublicPost } from '../../discord/interactions/limits.js';
import { playerOf } from '../../discord/interactions/request.js';
import { isSeenBy } from '../../discord/interactions/visibility.js';
import { messageName } from '../../discord/messages/names.js';
import type { Language } from '../../i18n/text.js';
import { MAX_WAITING_CONTESTS } from '../../jobs/index.js';
import { isPerson, type Player } from '../../manager/members/players.js';
import { newLease } from '../../manager/scheduler/lease.js';
import { newId } from '../../manager/step.js';
import { KeyedQueues } from '../../queues.js';
import { accept, type Result, refuse } from '../../result.js';
import { secretSeed } from '../../sdk/random.js';
import { ifReadable } from '../../store/transaction.js';
import { MAX_PEOPLES, MIN_PEOPLES } from '../engine/constants.js';
import { SIZES } from '../engine/contract.js';
import { beansText } from '../engine/text.js';
import { hasBooking, onTrial } from './busy.js';
import { progressMessage } from './messages.js';
import { bookingDuty } from './play.js';
import { BOOKINGS, type Booking, PROGRAMS } from './records.js';

const MAX_MATCHES_IN_SERVER = 20;
export const OPPONENT_OPTIONS = Array.from(
  { length: MAX_PEOPLES - 1 },
  (_, index) => `opponent${index === 0 ? '' : index + 1}`,
);

/** So that two requests cannot both take a server's last place. */
const servers = new KeyedQueues();

/** Queues a match, and says so in the channel. The result comes long after this returns. */
export async function bookMatch(request: CommandRequest): Promise<void> {
  const { interaction, manager, scheduler, place, player, reply, log } = request;
  const { language } = await everyone(request);
  const entrants = await entrantsOf(request, language);
  if (!entrants.ok) return reply.privately({ content: entrants.refusal });

  if (onTrial.has(player.id)) return reply.privately({ content: beansText(request.language, 'booking-under-way') });
  if (await hasBooking(manager.store, player.id))
    return reply.privately({ content: beansText(request.language, 'booking-already-booked') });
  if (!(await takePublicPost(request))) return;

  const chosenSeed = interaction.options.getString('seed')?.trim();
  const booking: Booking = {
    id: newId(),
    channelId: place.channelId,
    language,
    requester: player,
    entrants: entrants.value,
    size: SIZES.find((size) => size === interaction.options.getString('size')) ?? 'small',
    seed: chosenSeed || secretSeed(),
    seedChosen: Boolean(chosenSeed),
    maxBytes: uploadLimit(request),
    onlookers: onlookersOf(request, entrants.value),
    ...newLease(manager.now()),
  };
  const refusal = await servers.run(place.guildId, () => enqueue(request, booking));
  if (refusal) return reply.privately({ content: refusal });

  const id = [place.guildId, player.id];
  try {
    const messageId = await reply.publicly(progressMessage(booking, 'waiting'));
    await manager.store.transact(async (transaction) => {
      const stored = await transaction.get(BOOKINGS, id);
      if (stored?.id === booking.id) transaction.put(BOOKINGS, id, { ...stored, messageId });
    });
    scheduler.begin(bookingDuty(request, reply), id, booking.dueAt);
  } catch (err) {
    log.warn({ err }, 'A booked match will start once its lease ends');
  }
  if (OPPONENT_OPTIONS.some((option) => interaction.options.getUser(option)?.id === player.id)) {
    const why = whyNotAgainstSelf(request, booking);
    await reply.privately({ content: beansText(request.language, why) });
  }
}

function whyNotAgainstSelf({ interaction, player }: CommandRequest, { entrants }: Booking): string {
  if (!entrants.some(({ id }) => id === player.id)) return 'booking-self-no-program';
  const namedOthers = OPPONENT_OPTIONS.some(
    (option) => (interaction.options.getUser(option) ?? player).id !== player.id,
  );
  return namedOthers ? 'booking-self-once' : 'booking-self-house';
}

/** A mention would tell the others nothing, and would let them into a private thread. */
function onlookersOf(request: CommandRequest, entrants: readonly Player[]): string[] {
  const { interaction } = request;
  if (!interaction.inCachedGuild()) return [];
  return OPPONENT_OPTIONS.flatMap((option) => {
    const member = interaction.options.getMember(option);
    return member && entrants.some(({ id }) => id === member.id) && isSeenBy(request, member) ? [member.id] : [];
  });
}

/** Gives the sentence that refuses it, if any. */
async function enqueue(request: CommandRequest, booking: Booking): Promise<string | undefined> {
  const { manager, scheduler, place, player, language } = request;
  const id = [place.guildId, player.id];
  let queued = 0;
  for await (const _ of manager.store.list(BOOKINGS, [place.guildId])) queued++;
  const full = queued >= MAX_MATCHES_IN_SERVER || scheduler.countUnderWay(BOOKINGS) >= MAX_WAITING_CONTESTS;
  // An empty step records the server, and what the bot may post here.
  await ifReadable(
    manager.act(place, async () => accept(undefined), causeOf(request)),
    undefined,
  );
  return manager.store.transact(async (transaction) => {
    if (await transaction.get(BOOKINGS, id)) return beansText(language, 'booking-already-booked');
    if (!full) transaction.put(BOOKINGS, id, booking);
    return full ? beansText(language, 'booking-queue-full', { limit: MAX_MATCHES_IN_SERVER }) : undefined;
  });
}

/** The asker, then those named. Someone with no program can still stage a match between two or more others. */
async function entrantsOf(request: CommandRequest, publicLanguage: Language): Promise<Result<Player[], string>> {
  const { interaction, manager, place, player, language } = request;
  const { options, client } = interaction;
  const name = beansText(publicLanguage, 'booking-house');
  const house: Player = { id: '', name, username: name };
  const entrant = (option: string, user: User): Player =>
    user.id === client.user.id ? house : playerOf(user, options.getMember(option));
  const named = OPPONENT_OPTIONS.flatMap((option) => {
    const user = options.getUser(option);
    return user && user.id !== player.id ? [entrant(option, user)] : [];
  }).filter((one, index, all) => !isPerson(one) || all.findIndex(({ id }) => id === one.id) === index);

  const hasProgram = async ({ id }: Player): Promise<boolean> =>
    (await manager.store.get(PROGRAMS, [place.guildId, id])) !== undefined;
  for (const member of named.filter(isPerson)) {
    if (!(await hasProgram(member)))
      return refuse(beansText(language, 'booking-no-program', { who: messageName(member) }));
  }
  if (await hasProgram(player)) return accept([player, ...(named.length > 0 ? named : [house])]);
  return named.length >= MIN_PEOPLES ? accept(named) : refuse(beansText(language, 'booking-no-own-program'));
}
