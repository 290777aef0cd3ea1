import { setImmediate as nextLoop } from 'node:timers/promises';
import PQueue from 'p-queue';
import { encodePng } from '../../drawing/encode/png.js';
import type { Language } from '../../i18n/text.js';
import { say } from '../../i18n/text.js';
import type { Log } from '../../log.js';
import type { ChannelAccess } from '../../manager/channel/record.js';
import type { ServerSettings } from '../../manager/channel/settings.js';
import type { MatchView } from '../../manager/match/view.js';
import type { Player } from '../../manager/members/players.js';
import type { Game, Scene } from '../../sdk/contract.js';
import type { MessageFile } from './message.js';
import { literal, pictureNames, plainNames } from './names.js';

/** Who a message is written for, and what it may carry. */
export interface Audience {
  readonly language: Language;
  readonly files: boolean;
  /** What the bot may post in the channel, where the message should warn of it. */
  readonly access?: ChannelAccess;
  readonly log: Log;
}

export function publicLanguage({ language }: ServerSettings, inDiscord: Language): Language {
  return language === 'auto' ? inDiscord : language;
}

/** A reply has its picture whatever the access, so it need not speak of files. */
export function accessNote({ access = 'full', files, language }: Audience): string | undefined {
  return access === 'full' || (access === 'text' && files) ? undefined : `-# ${say(language, `access-${access}`)}`;
}

export type Shown = Pick<MatchView, 'view' | 'players' | 'ranks'> & Pick<Scene, 'page' | 'preview' | 'readOnly'>;

const NAMES = {
  message: (players: readonly Player[]): string[] => plainNames(players).map(literal),
  plain: plainNames,
  picture: pictureNames,
};

export function sceneOf(
  { players, ranks, page, preview, readOnly }: Shown,
  language: Language,
  medium: keyof typeof NAMES,
): Scene {
  return { language, names: NAMES[medium](players), outcome: ranks && { ranks }, page, preview, readOnly };
}

export interface Position {
  readonly files: readonly MessageFile[];
  readonly text?: string;
}

const drawings = new PQueue({ concurrency: 1 });

/** One picture for each turn of the event loop, so that acknowledgements go out between them. */
export function turnToDraw(): Promise<void> {
  return drawings.add(() => nextLoop());
}

/** The position as a picture, or as text where no picture can be had. */
export async function position(game: Game, shown: Shown, { language, files, log }: Audience): Promise<Position> {
  if (files) {
    await turnToDraw();
    try {
      const data = await encodePng(game.pictures.draw(shown.view, sceneOf(shown, language, 'picture')), game.id);
      const description = game.words.altText(shown.view, sceneOf(shown, language, 'plain'));
      return { files: [{ name: `${game.id}.png`, data, description }] };
    } catch (err) {
      log.error({ err, game: game.id }, 'A picture could not be drawn');
    }
  }
  return { files: [], text: game.words.textBoard(shown.view, sceneOf(shown, language, 'message')) };
}
