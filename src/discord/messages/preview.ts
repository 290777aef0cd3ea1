import { say } from '../../i18n/text.js';
import type { Preview } from '../../manager/match/play.js';
import type { Game } from '../../sdk/contract.js';
import { confirmedId, idIn } from './controls.js';
import type { Message } from './message.js';
import { button, lines, row } from './message.js';
import { literal } from './names.js';
import type { Audience } from './position.js';
import { position, sceneOf } from './position.js';

/** Asks a member to confirm their move. */
export function confirmMessage(game: Game, preview: Preview, audience: Audience): Promise<Message> {
  const { language } = audience;
  const words = (effect: string): string => say(language, 'preview-confirm', { move: effect });
  return previewMessage(game, preview, audience, words, say(language, 'button-confirm'));
}

export function hintMessage(game: Game, preview: Preview, audience: Audience): Promise<Message> {
  const { language } = audience;
  const reason = game.computer?.reason?.(preview.own.view, game.rules.parseMove(preview.move), language);
  const words = (effect: string): string =>
    lines(say(language, 'preview-hint', { move: effect }), reason ?? say(language, 'preview-no-reason'));
  return previewMessage(game, preview, audience, words, say(language, 'button-play-hint'));
}

/** It is drawn from the view before the move, so it shows nothing that playing would reveal. */
async function previewMessage(
  game: Game,
  { own, move: short }: Preview,
  audience: Audience,
  words: (effect: string) => string,
  label: string,
): Promise<Message> {
  const { language } = audience;
  const shown = { ...own, preview: short };
  const move = game.rules.parseMove(short);
  const effect =
    game.words.preview?.(own.view, move, sceneOf(shown, language, 'message')) ??
    literal(game.words.move(own.view, move, language));
  const { files, text } = await position(game, shown, audience);
  const play = button(confirmedId(own, short), label, 'good');
  const back = button(idIn(own, 'play'), say(language, 'button-back'));
  return { content: lines(words(effect), text), files, rows: [row(play, back)] };
}
