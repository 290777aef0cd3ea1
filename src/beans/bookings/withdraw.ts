import type { CommandRequest } from '../../discord/interactions/command.js';
import { lines } from '../../discord/messages/message.js';
import type { Id } from '../../store/record.js';
import { ifReadable } from '../../store/transaction.js';
import { beansText } from '../engine/text.js';
import { onTrial } from './busy.js';
import { BOOKINGS, PROGRAMS } from './records.js';

/** Matches that are booked keep a copy until they end, or withdrawing would be a way to dodge a stronger opponent. */
export async function withdraw({ manager: { store }, place, player, reply, language }: CommandRequest): Promise<void> {
  // The trial would store its program afterwards.
  if (onTrial.has(player.id)) return reply.privately({ content: beansText(language, 'booking-withdraw-on-trial') });
  const bookingIds: Id[] = [];
  for await (const { id } of store.linkedTo(player.id, [BOOKINGS.name, place.guildId])) bookingIds.push(id);
  const withdrawn = await store.transact(async (transaction) => {
    const program = await transaction.get(PROGRAMS, [place.guildId, player.id]);
    if (!program) return undefined;
    transaction.delete(PROGRAMS, [place.guildId, player.id]);
    let booked = 0;
    for (const id of bookingIds) {
      const booking = await ifReadable(transaction.get(BOOKINGS, id), undefined);
      if (!booking?.entrants.some((entrant) => entrant.id === player.id)) continue;
      transaction.put(BOOKINGS, id, { ...booking, withdrawn: { ...booking.withdrawn, [player.id]: program.source } });
      booked++;
    }
    return { ...program, booked };
  });
  if (!withdrawn) return reply.privately({ content: beansText(language, 'booking-withdraw-nothing') });
  await reply.privately({
    content: lines(
      beansText(language, 'booking-withdrawn'),
      withdrawn.booked > 0 && beansText(language, 'booking-withdrawn-booked', { count: withdrawn.booked }),
      `-# ${beansText(language, 'booking-withdrawn-contest')}`,
    ),
    files: [{ name: `program.${withdrawn.extension ?? 'js'}`, data: Buffer.from(withdrawn.source) }],
  });
}
