import type { Language, Scene } from '../../sdk/index.js';
import { EMOJI, effectOf, endingText, meansOf } from './describe.js';
import { livePhase, makeOrigin } from './rules/board.js';
import { threatsTo, viewAfter } from './rules/foresight.js';
import { legalMoves } from './rules/legal.js';
import { makeMove } from './rules/notation.js';
import { Action, type CardMove, type Move, type View } from './rules/types.js';
import { text } from './text.js';

/** The move that the scene asks to show, if the viewer can play it. */
export function previewed(view: View, { preview, outcome }: Scene): Move | undefined {
  if (preview === undefined || outcome) return undefined;
  return legalMoves(view).find((move) => makeMove(move) === preview);
}

/** What a move does, what it costs, and what follows from it. */
export function describePreview(view: View, move: Move, { language }: Scene): string {
  const lines = [`${EMOJI[move.action]} **${effectOf(view, move, language)}**`, `${meansOf(view, move, language)}.`];
  const ending = endingText(view, move, language);
  if (ending) lines.push(`🏁 **${text(language, 'preview-ending', { ending })}**`);
  else if ('card' in move) lines.push(...consequences(view, move, language));
  return lines.join('\n');
}

function consequences(view: View, move: CardMove, language: Language): string[] {
  const after = viewAfter(view, move);
  const phase = livePhase(after.board, view.phase, view.phases);
  const exposed = threatsTo(after).map(({ square }) => makeOrigin(square));
  const lines: string[] = [];
  if (move.action === Action.DEMOLISH) lines.push(text(language, 'preview-blocks', { blocks: view.phase }));
  if (move.action === Action.KNOCKOFF) lines.push(text(language, 'preview-sent-home'));
  if (phase !== view.phase) lines.push(`🔔 ${text(language, 'preview-phase', { phase })}`);
  if (exposed.length > 0)
    lines.push(`⚠️ ${text(language, 'preview-exposed', { squares: exposed, count: exposed.length })}`);
  return lines;
}
