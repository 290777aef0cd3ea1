import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { erasureDuty } from '../src/discord/delivery/erasures.js';
import { uploadLimit } from '../src/discord/interactions/channel.js';
import type { Command, CommandRequest, ComponentRequest } from '../src/discord/interactions/command.js';
import { answerWithPolicy } from '../src/discord/interactions/policy.js';
import { button, row } from '../src/discord/messages/message.js';
import { say } from '../src/i18n/text.js';
import { requestErasure } from '../src/manager/members/erasure/record.js';
import { personalData } from '../src/manager/members/export.js';

async function exportData(request: CommandRequest): Promise<void> {
  const { manager, player, language } = request;
  const data = Buffer.from(
    JSON.stringify({ userId: player.id, records: await personalData(manager, player.id) }, null, 2),
  );
  const file =
    data.length <= uploadLimit(request)
      ? { name: 'tourelle-data.json', data }
      : { name: 'tourelle-data.json.gz', data: await promisify(gzip)(data) };
  await answerWithPolicy(request, { content: say(language, 'privacy-exported'), files: [file] });
}

function askToConfirm(request: CommandRequest): Promise<void> {
  return answerWithPolicy(request, {
    content: say(request.language, 'privacy-confirm'),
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
