import { type Language, shippedText } from '../../../i18n/text.js';
import type { MatchView } from '../../../manager/match/view.js';
import type { Game } from '../../../sdk/contract.js';
import { makeCustomId } from '../custom-id.js';
import { button, type Row, row } from '../message.js';

const text = shippedText('review');

/** For a finished match: none, unless its game has a review. */
export function reviewButtons(game: Game, { id }: Pick<MatchView, 'id'>, language: Language): Row['components'] {
  return game.review ? [button(makeCustomId('review', id), text(language, 'button-review'), 'plain', '🔍')] : [];
}

export function reviewRows(game: Game, match: Pick<MatchView, 'id'>, language: Language): Row[] {
  return game.review ? [row(...reviewButtons(game, match, language))] : [];
}
