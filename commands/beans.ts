import { bookMatch, OPPONENT_OPTIONS } from '../src/beans/bookings/booking.js';
import { hasBooking, onTrial } from '../src/beans/bookings/busy.js';
import { logMessage } from '../src/beans/bookings/log-message.js';
import { trialText } from '../src/beans/bookings/messages.js';
import { withNews } from '../src/beans/bookings/news.js';
import { PROGRAMS } from '../src/beans/bookings/records.js';
import { withdraw } from '../src/beans/bookings/withdraw.js';
import { MAX_PROGRAM_BYTES } from '../src/beans/engine/constants.js';
import { SIZES } from '../src/beans/engine/contract.js';
import { beans } from '../src/beans/engine/index.js';
import { shipped } from '../src/beans/engine/programs.js';
import { beansText } from '../src/beans/engine/text.js';
import { readTextFile } from '../src/discord/interactions/attachments.js';
import { uploadLimit } from '../src/discord/interactions/channel.js';
import type { Command, CommandRequest, ComponentRequest, Option } from '../src/discord/interactions/command.js';
import { JobsBusy } from '../src/jobs/types.js';
import { recordServer } from '../src/manager/channel/settings.js';

const SEED_LIMIT = 64;

function starter({ reply, language }: CommandRequest): Promise<void> {
  const files = [
    { name: 'starter.js', data: Buffer.from(shipped('starter')) },
    { name: 'beans.d.ts', data: Buffer.from(shipped('types')) },
  ];
  return reply.privately({ content: beansText(language, 'booking-starter'), files });
}

/** Every answer is private: a public one would let anyone open the file. */
async function submit({ interaction, manager, jobs, place, player, reply, language }: CommandRequest): Promise<void> {
  const attachment = interaction.options.getAttachment('program', true);
  const file = await readTextFile(attachment, MAX_PROGRAM_BYTES, language);
  if (!file.ok) return reply.privately({ content: file.refusal });
  // One job at a time for each member, so that nobody can fill the queue alone.
  if (await hasBooking(manager.store, player.id))
    return reply.privately({ content: beansText(language, 'booking-under-way') });
  if (onTrial.has(player.id)) return reply.privately({ content: beansText(language, 'booking-already-on-trial') });
  onTrial.add(player.id);
  const trial = await jobs
    .run('trial', { source: file.value, language }, { member: player.id })
    .catch((error: unknown) => {
      if (!(error instanceof JobsBusy)) throw error;
    })
    .finally(() => onTrial.delete(player.id));
  if (!trial) return reply.privately({ content: beansText(language, 'booking-trials-busy') });
  const id = [place.guildId, player.id];
  const previous = await manager.store.get(PROGRAMS, id);
  if (trial.ok) {
    await recordServer(manager.store, place.guildId);
    const extension = /\.[cm]?ts$/i.test(attachment.name) ? ('ts' as const) : undefined;
    const program = { player, source: file.value, submittedAt: manager.now(), extension };
    await manager.store.update(PROGRAMS, id, () => program);
  }
  await reply.privately({ content: trialText(trial, previous !== undefined, language) });
}

async function showLog(request: ComponentRequest, [matchId = '']: readonly string[]): Promise<void> {
  const { manager, place, player, reply, language } = request;
  const asked = { guildId: place.guildId, matchId, userId: player.id, language, maxBytes: uploadLimit(request) };
  await reply.privately(await logMessage(manager.store, asked));
}

const MATCH_OPTIONS: readonly Option[] = [
  ...OPPONENT_OPTIONS.map(
    (name, index): Option => ({
      name,
      type: 'user',
      description: beansText.all(index === 0 ? 'booking-about-opponent' : 'booking-about-another-opponent'),
    }),
  ),
  {
    name: 'size',
    type: 'string',
    description: beansText.all('booking-about-size'),
    choices: SIZES.map((value) => ({ value, name: beansText.all(`booking-size-${value}`) })),
  },
  { name: 'seed', type: 'string', description: beansText.all('booking-about-seed'), maxLength: SEED_LIMIT },
];

export default {
  name: beans.id,
  description: beansText.all('booking-about-beans'),
  subcommands: {
    starter: { description: beansText.all('booking-about-starter'), run: withNews(starter) },
    submit: {
      description: beansText.all('booking-about-submit'),
      options: [{ name: 'program', type: 'file', description: beansText.all('booking-about-program'), required: true }],
      run: withNews(submit),
    },
    match: { description: beansText.all('booking-about-match'), options: MATCH_OPTIONS, run: withNews(bookMatch) },
    withdraw: { description: beansText.all('booking-about-withdraw'), run: withNews(withdraw) },
  },
  components: { 'program-log': showLog },
} satisfies Command;
