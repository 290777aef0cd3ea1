import { fitText } from '../drawing/text.js';
import type { Outcome, Scene, Seat, Viewer } from './contract.js';
import { sdkText } from './default-words.js';
import { nameOf, winnerOf } from './seats.js';

/** The tag of a lit panel: the winner's, or while the match runs that of the seat that has the turn. */
export function litTag(seat: Seat, hasTurn: boolean, viewer: Viewer, scene: Scene, toPlay: string): string | undefined {
  if (scene.outcome) return winnerOf(scene.outcome) === seat ? sdkText(scene.language, 'picture-winner') : undefined;
  if (!hasTurn) return undefined;
  return viewer === seat ? sdkText(scene.language, 'picture-your-turn') : toPlay;
}

/** "Ann wins!", if one seat has won. The name is cut to `maxWidth` first, so that the verb survives. */
export function winnerLine(outcome: Outcome, scene: Scene, size: number, maxWidth: number): string | undefined {
  const winner = winnerOf(outcome);
  if (typeof winner !== 'number') return undefined;
  return sdkText(scene.language, 'picture-wins', { name: fitText(nameOf(winner, scene), size, maxWidth).text });
}
