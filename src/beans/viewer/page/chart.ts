import { COLOURS, seatStyle } from '../../../drawing/theme.js';
import { freshContext } from './dom.js';
import type { Session } from './session.js';

const MARKS_HEIGHT = 12;

/** Behind the slider: the scores, over the chosen sphere's log lines (dots) and failures (bars). */
export function drawChart(canvas: HTMLCanvasElement, session: Session): void {
  const context = freshContext(canvas);
  const { turns, scores } = session.timeline;
  const floor = canvas.clientHeight - MARKS_HEIGHT - 2;
  const xOf = (turn: number): number => 2 + (turn / turns) * (canvas.clientWidth - 4);
  const final = scores.at(-1) ?? [];
  const best = Math.max(1, ...final);
  for (const people of final.keys()) {
    Object.assign(context, { strokeStyle: seatStyle(people).light, lineWidth: people === session.people ? 2.5 : 1.2 });
    context.beginPath();
    for (const [turn, all] of scores.entries())
      context.lineTo(xOf(turn), floor - ((all[people] ?? 0) / best) * (floor - 4));
    context.stroke();
  }
  context.fillStyle = COLOURS.gold;
  for (const turn of session.loggedTurns) context.fillRect(xOf(turn) - 1, floor + 3, 2.5, 2.5);
  context.fillStyle = '#ff8f85';
  for (const turn of session.failedTurns) context.fillRect(xOf(turn) - 0.75, floor + 7, 1.5, 7);
}
