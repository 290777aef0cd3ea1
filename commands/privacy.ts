import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { uploadLimit } from '../src/discord/interactions/channel.js';
import type { Command, CommandRequest } from '../src/discord/interactions/command.js';
import { about } from '../src/discord/interactions/options.js';
import { button, row } from '../src/discord/messages/message.js';
import { settingsText } from '../src/i18n/settings.js';
import { erasePerson, personalData } from '../src/manager/members/privacy.js';

async function exportData(request: CommandRequest): Promise<void> {
  const { manager, player, reply, language } = request;
  const data = Buffer.from(
    JSON.stringify({ userId: player.id, records: await personalData(manager, player.id) }, null, 2),
  );
  const file =
    data.length <= uploadLimit(request)
      ? { name: 'tourelle-data.json', data }
      : { name: 'tourelle-data.json.gz', data: await promisify(gzip)(data) };
  await reply.privately({ content: settingsText[language].exported, files: [file] });
}

function askToConfirm({ reply, language }: CommandRequest): Promise<void> {
  const text = settingsText[language];
  return reply.privately({
    content: text.confirm,
    rows: [row(button('erase', text.confirmButton, 'danger'), button('keep', text.cancelButton))],
  });
}

export default {
  name: 'privacy',
  description: about('privacy'),
  subcommands: {
    export: { description: about('privacyExport'), run: exportData },
    delete: { description: about('privacyDelete'), run: askToConfirm },
  },
  components: {
    async erase({ manager, announcer, player, reply, language }) {
      await erasePerson(manager, player.id, (saved) => announcer.announce(saved));
      await reply.replace('private', { content: settingsText[language].deleted });
    },
    async keep({ reply, language }) {
      await reply.replace('private', { content: settingsText[language].kept });
    },
  },
} satisfies Command;
