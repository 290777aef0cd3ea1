import { erasureDuty } from '../src/discord/delivery/erasures.js';
import { uploadLimit } from '../src/discord/interactions/channel.js';
import type { Command, CommandRequest, ComponentRequest } from '../src/discord/interactions/command.js';
import { answerWithPolicy } from '../src/discord/interactions/policy.js';
import { button, lines, row } from '../src/discord/messages/message.js';
import { keptFor } from '../src/discord/messages/retention.js';
import { say, shippedText } from '../src/i18n/text.js';
import { requestErasure } from '../src/manager/members/erasure/record.js';
import { personalData } from '../src/manager/members/export.js';
import { exportFiles } from '../src/manager/members/export-files.js';

const text = shippedText('profile');

/** The members whose export is being made. */
const exporting = new Set<string>();

async function exportData(request: CommandRequest): Promise<void> {
  const { player, reply, language } = request;
  if (exporting.has(player.id)) return reply.privately({ content: text(language, 'export-under-way') });
  exporting.add(player.id);
  await sendFiles(request).finally(() => exporting.delete(player.id));
}

async function sendFiles(request: CommandRequest): Promise<void> {
  const { manager, player, reply, language } = request;
  const made = exportFiles(player.id, personalData(manager, player.id), uploadLimit(request));
  for await (const { name, data, part, isLast } of made) {
    const files = [{ name, data }];
    const note = part !== undefined && text(language, isLast ? 'export-last-part' : 'export-part', { part });
    const content = lines(say(language, 'privacy-exported'), note, keptFor(request));
    if (isLast) await answerWithPolicy(request, { content, files });
    else await reply.privately({ content: lines(note), files });
  }
}

function askToConfirm(request: CommandRequest): Promise<void> {
  return answerWithPolicy(request, {
    content: lines(say(request.language, 'privacy-confirm'), keptFor(request)),
    rows: [
      row(
        button('erase', say(request.language, 'privacy-confirm-button'), 'danger'),
        button('keep', say(request.language, 'privacy-cancel-button')),
      ),
    ],
  });
}

async function erase(request: ComponentRequest): Promise<void> {
  const { manager, scheduler, player, reply, language, log } = request;
  const tell = (content: string): Promise<unknown> =>
    reply.replace('private', { content }).catch((err: unknown) => log.warn({ err }, 'An erasure was not confirmed'));
  const { dueAt } = await requestErasure(manager, player.id);
  await tell(say(language, 'privacy-deleting'));
  const duty = erasureDuty(request, ({ unreadable }) =>
    tell(unreadable.length > 0 ? say(language, 'privacy-partly-deleted') : say(language, 'privacy-deleted')),
  );
  scheduler.begin(duty, [player.id], dueAt);
  await scheduler.attended(duty, [player.id]);
}

export default {
  name: 'privacy',
  description: say.all('about-privacy'),
  subcommands: {
    export: { description: say.all('about-privacy-export'), run: exportData },
    delete: { description: say.all('about-privacy-delete'), run: askToConfirm },
  },
  components: {
    erase,
    async keep({ reply, language }) {
      await reply.replace('private', { content: say(language, 'privacy-kept') });
    },
  },
} satisfies Command;
