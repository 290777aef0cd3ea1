import { drawableName } from '../../canvas/names.js';
import { encodePng } from '../../canvas/png.js';
import type { Game, Scene } from '../../games/game.js';
import type { Log } from '../../log.js';
import type { Player, Snapshot } from '../../manager/records.js';
import type { Language } from '../../text/catalogue.js';
import { literal, plainName } from '../names.js';
import { clip, type MessageFile } from './message.js';

const ALT_TEXT_LIMIT = 1024;

/** Who a message is written for, and what it may carry. */
export interface Audience {
  readonly language: Language;
  readonly files: boolean;
  readonly log: Log;
}

export type Shown = Pick<Snapshot, 'view' | 'players' | 'ending'> & { readonly page?: string | undefined };

const NAMES = {
  message: (player: Player): string => literal(plainName(player)),
  plain: plainName,
  picture: ({ name, username }: Player): string => drawableName(name, username),
};

export function sceneOf({ players, ending, page }: Shown, language: Language, medium: keyof typeof NAMES): Scene {
  return { language, names: players.map(NAMES[medium]), outcome: ending && { winner: ending.winner }, page };
}

export interface Position {
  readonly files: readonly MessageFile[];
  readonly text?: string;
}

/** The position as a picture, or as text where no picture can be had. */
export async function position(game: Game, shown: Shown, { language, files, log }: Audience): Promise<Position> {
  if (files) {
    try {
      const data = await encodePng(game.pictures.draw(shown.view, sceneOf(shown, language, 'picture')));
      const description = clip(game.words.altText(shown.view, sceneOf(shown, language, 'plain')), ALT_TEXT_LIMIT);
      return { files: [{ name: `${game.id}.png`, data, description }] };
    } catch (err) {
      log.error({ err, game: game.id }, 'A picture could not be drawn');
    }
  }
  return { files: [], text: game.words.textBoard(shown.view, sceneOf(shown, language, 'message')) };
}
