import { encodePng } from '../../../drawing/encode/png.js';
import { drawableName } from '../../../drawing/names.js';
import { clip } from '../../../i18n/clip.js';
import { type Language, shippedText } from '../../../i18n/text.js';
import type { Player } from '../../../manager/members/players.js';
import type { Profile } from '../../../manager/results/profile.js';
import { ALT_TEXT_LIMIT, CONTENT_LIMIT, type Message } from '../message.js';
import { isVisible, literal, messageName, messageNames, oneLine, pictureNames, plainNames } from '../names.js';
import type { Audience } from '../position.js';
import { turnToDraw } from '../position.js';
import { firstCommand, shortTitle, type Topic } from '../topic.js';
import { profilePicture } from './picture.js';
import { written } from './text.js';
import type { Sheet } from './words.js';

const text = shippedText('profile');

const TROPHY_NAME_LIMIT = 60;

export interface Subject {
  /** With only the names of tournaments that the audience may read. */
  readonly profile: Profile;
  readonly player: Player;
  readonly asker: Player;
  readonly topics: readonly Topic[];
}

const MEDIA = {
  message: { names: messageNames, safe: literal, title: (title: string) => `**${literal(title)}**` },
  plain: { names: plainNames, safe: String, title: String },
  picture: { names: pictureNames, safe: drawableName, title: String },
};

function sheetOf({ profile, player, asker, topics }: Subject, language: Language, medium: keyof typeof MEDIA): Sheet {
  const { names, safe, title } = MEDIA[medium];
  const [name = '', askerName = name] = names(player.id === asker.id ? [player] : [player, asker]);
  return {
    ...{ profile, language, name, askerName },
    title(game) {
      const topic = topics.find(({ id }) => id === game);
      return title(topic ? shortTitle(topic, language) : game);
    },
    nameOf({ name: own = '' }) {
      const shown = isVisible(own) ? safe(oneLine(clip(own, TROPHY_NAME_LIMIT))) : undefined;
      // That is what is drawn for a name that the font lacks.
      return shown === '?' ? undefined : shown;
    },
  };
}

/** A picture, or text where no picture is wanted or can be had. */
export async function profileMessage(subject: Subject, { language, files, log }: Audience): Promise<Message> {
  const sheet = sheetOf(subject, language, 'message');
  const heading = `### ${text(language, 'heading', { name: sheet.name })}`;
  if (files) {
    await turnToDraw();
    try {
      const data = await encodePng(profilePicture(sheetOf(subject, language, 'picture')), 'profile');
      const plain = sheetOf(subject, language, 'plain');
      const description = written(plain, text(language, 'heading', { name: plain.name }), ALT_TEXT_LIMIT);
      return { content: heading, files: [{ name: 'profile.png', data, description }] };
    } catch (err) {
      log.error({ err }, 'A profile could not be drawn');
    }
  }
  return { content: written(sheet, heading, CONTENT_LIMIT) };
}

export function emptyProfile({ player, asker, topics }: Subject, language: Language): Message {
  const forTwo = topics.find(({ rules }) => rules && rules.seats > 1);
  const command = forTwo ? firstCommand(forTwo) : '`/help`';
  if (player.id === asker.id) return { content: text(language, 'empty-own', { command }) };
  return { content: text(language, 'empty-other', { name: messageName(player), command }) };
}
