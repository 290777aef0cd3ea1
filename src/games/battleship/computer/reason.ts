import { type Language, ofSeat } from '../../../sdk/index.js';
import { followUps, turnOf } from '../rules/battle.js';
import { winningSquares } from '../rules/last-square.js';
import { Action, type Move, type Shot, type View } from '../rules/types.js';
import { text } from '../text.js';
import { finishingSquares, NEIGHBOURS, untriedStretch } from './lines.js';

export function reason(view: View, move: Move, language: Language): string {
  if (move.action !== Action.FIRE) return text(language, `reason-${move.action}`);
  const { at } = move;
  const shots = ofSeat(view.shots, turnOf(view));
  const winning = winningSquares(shots);
  if (winning.includes(at)) return text(language, 'could-win', { count: winning.length });
  if (followUps(shots).includes(at) || finishingSquares(shots).includes(at)) {
    return text(language, extendsLine(shots, at) ? 'reason-line' : 'reason-beside');
  }
  return text(language, 'reason-search', { count: untriedStretch(shots, at) });
}

function extendsLine(shots: readonly Shot[], square: number): boolean {
  const isHit = (at: number): boolean => shots.some((shot) => shot.at === at && shot.answer === 'hit');
  return (NEIGHBOURS[square] ?? []).some((next) => {
    const beyond = 2 * next - square;
    return isHit(next) && isHit(beyond) && NEIGHBOURS[next]?.includes(beyond);
  });
}
