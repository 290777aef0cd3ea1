import { setImmediate as nextLoop } from 'node:timers/promises';
import { encodePng } from '../../drawing/encode/png.js';
import { drawableName } from '../../drawing/names.js';
import type { Language } from '../../i18n/catalogue.js';
import { clockText } from '../../i18n/clocks.js';
import type { Log } from '../../log.js';
import type { ServerSettings } from '../../manager/channel/settings.js';
import type { Reach, Snapshot } from '../../manager/match/record.js';
import type { Player } from '../../manager/members/players.js';
import type { Game, Scene } from '../../sdk/contract.js';
import type { MessageFile } from './message.js';
import { literal, plainName } from './names.js';

/** Who a message is written for, and what it may carry. */
export interface Audience {
  readonly language: Language;
  readonly files: boolean;
  /** What the bot may post in the channel, where the message should warn of it. */
  readonly reach?: Reach;
  readonly log: Log;
}

export function publicLanguage({ language }: ServerSettings, inDiscord: Language): Language {
  return language === 'auto' ? inDiscord : language;
}

/** A reply has its picture whatever the reach, so it need not speak of files. */
export function reachNote({ reach = 'full', files, language }: Audience): string | undefined {
  return reach === 'full' || (reach === 'text' && files) ? undefined : `-# ${clockText[language].reach[reach]}`;
}

export type Shown = Pick<Snapshot, 'view' | 'players' | 'ending'> & { readonly page?: string | undefined };

const NAMES = {
  message: (player: Player): string => literal(plainName(player)),
  plain: plainName,
  picture: ({ name, alias = name, username }: Player): string => drawableName(alias, username),
};

export function sceneOf({ players, ending, page }: Shown, language: Language, medium: keyof typeof NAMES): Scene {
  const ranks = players.map((_, seat) => (ending?.winner === seat || ending?.winner === 'draw' ? 1 : 2));
  return { language, names: players.map(NAMES[medium]), outcome: ending && { ranks }, page };
}

export interface Position {
  readonly files: readonly MessageFile[];
  readonly text?: string;
}

let lastDrawing: Promise<void> = Promise.resolve();

/** One picture for each turn of the event loop, so that acknowledgements go out between them. */
function turnToDraw(): Promise<void> {
  lastDrawing = lastDrawing.then(() => nextLoop());
  return lastDrawing;
}

/** The position as a picture, or as text where no picture can be had. */
export async function position(game: Game, shown: Shown, { language, files, log }: Audience): Promise<Position> {
  if (files) {
    await turnToDraw();
    try {
      const data = await encodePng(game.pictures.draw(shown.view, sceneOf(shown, language, 'picture')));
      const description = game.words.altText(shown.view, sceneOf(shown, language, 'plain'));
      return { files: [{ name: `${game.id}.png`, data, description }] };
    } catch (err) {
      log.error({ err, game: game.id }, 'A picture could not be drawn');
    }
  }
  return { files: [], text: game.words.textBoard(shown.view, sceneOf(shown, language, 'message')) };
}
