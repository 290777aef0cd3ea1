import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { erasureDuty } from '../src/discord/delivery/erasures.js';
import { uploadLimit } from '../src/discord/interactions/channel.js';
import type { Command, CommandRequest, ComponentRequest } from '../src/discord/interactions/command.js';
import { about } from '../src/discord/interactions/options.js';
import { answerWithPolicy } from '../src/discord/interactions/policy.js';
import { button, row } from '../src/discord/messages/message.js';
import { settingsText } from '../src/i18n/settings.js';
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
  await answerWithPolicy(request, { content: settingsText[language].exported, files: [file] });
}

function askToConfirm(request: CommandRequest): Promise<void> {
  const text = settingsText[request.language];
  return answerWithPolicy(request, {
    content: text.confirm,
    rows: [row(button('erase', text.confirmButton, 'danger'), button('keep', text.cancelButton))],
  });
}

async function erase(request: ComponentRequest): Promise<void> {
  const { manager, scheduler, player, reply, language, log } = request;
  const text = settingsText[language];
  const say = (content: string): Promise<unknown> =>
    reply.replace('private', { content }).catch((err: unknown) => log.warn({ err }, 'An erasure was not confirmed'));
  const { dueAt } = await requestErasure(manager, player.id);
  await say(text.deleting);
  const duty = erasureDuty(request, ({ unreadable }) => say(unreadable.length > 0 ? text.partlyDeleted : text.deleted));
  scheduler.begin(duty, [player.id], dueAt);
  await scheduler.attended(duty, [player.id]);
}

export default {
  name: 'privacy',
  description: about('privacy'),
  subcommands: {
    export: { description: about('privacyExport'), run: exportData },
    delete: { description: about('privacyDelete'), run: askToConfirm },
  },
  components: {
    erase,
    async keep({ reply, language }) {
      await reply.replace('private', { content: settingsText[language].kept });
    },
  },
} satisfies Command;
