import type { Camera } from './camera.js';
import { byId } from './dom.js';
import type { Session } from './session.js';

const ZOOM_STEP = 1.6;
const LONG_STEP = 10;
const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** The buttons, the fields and the keyboard. */
export function listenToControls(session: Session, camera: Camera): void {
  const { turns, recording } = session.timeline;
  const middle = () => ({ x: session.cell.x + 0.5, y: session.cell.y + 0.5 });
  const zoom = (factor: number): void => {
    camera.zoomBy(factor, middle());
    if (factor > 1) camera.lookAt(middle());
    session.changed();
  };
  const chooseCell = (x: number, y: number): void => {
    session.chooseCell({ x, y });
    camera.reveal(session.cell);
  };
  const before = (marked: number[]) => session.goTo(marked.findLast((turn) => turn < session.turn));
  const after = (marked: number[]) => session.goTo(marked.find((turn) => turn > session.turn));
  const clicks: Record<string, () => void> = {
    play: () => session.togglePlay(),
    back: () => session.goTo(session.turn - 1),
    forward: () => session.goTo(session.turn + 1),
    'zoom-in': () => zoom(ZOOM_STEP),
    'zoom-out': () => zoom(1 / ZOOM_STEP),
    'zoom-fit': () => zoom(0),
    'previous-line': () => before(session.loggedTurns),
    'next-line': () => after(session.loggedTurns),
    'previous-failure': () => before(session.failedTurns),
    'next-failure': () => after(session.failedTurns),
    follow: () =>
      camera.zoom === 1 && byId<HTMLInputElement>('follow').checked ? zoom(ZOOM_STEP ** 2) : session.changed(),
    ids: () => camera.reveal(session.cell),
    peoples: () => camera.reveal(session.cell),
  };
  for (const [id, act] of Object.entries(clicks)) byId(id).addEventListener('click', act);

  const fields: [id: string, most: number, use: (value: number) => void][] = [
    ['scrub', turns, (turn) => session.goTo(turn)],
    ['turn', turns, (turn) => session.goTo(turn)],
    ['x', recording.side - 1, (x) => chooseCell(x, session.cell.y)],
    ['y', recording.side - 1, (y) => chooseCell(session.cell.x, y)],
  ];
  for (const [id, most, use] of fields) {
    const input = byId<HTMLInputElement>(id);
    input.max = String(most);
    input.addEventListener('input', () => Number.isNaN(input.valueAsNumber) || use(input.valueAsNumber));
    input.addEventListener('blur', session.changed);
  }

  const actionOf = ({ key, shiftKey }: KeyboardEvent, target: Element): (() => unknown) | undefined => {
    const [dx, dy] = (ARROWS[key] ?? []).map((step) => step * (shiftKey ? LONG_STEP : 1));
    // A click focuses the map too, and should not take the arrows away from time.
    const onMap = target === camera.canvas && !pointed;
    if (onMap && dx !== undefined && dy !== undefined)
      return () => chooseCell(session.cell.x + dx, session.cell.y + dy);
    if (onMap && key === 'Enter') return () => session.chooseSphereNear(middle(), 0);
    if (dx) return () => session.goTo(session.turn + dx);
    if (key === ' ') return target.matches('button, [type=checkbox]') && !pointed ? undefined : clicks.play;
    if (key === 'Home' || key === 'End') return () => session.goTo(key === 'Home' ? 0 : turns);
    return { '+': clicks['zoom-in'], '=': clicks['zoom-in'], '-': clicks['zoom-out'], '0': clicks['zoom-fit'] }[key];
  };
  /** Whether the focus was last put by a pointer. */
  let pointed = false;
  addEventListener('pointerdown', () => {
    pointed = true;
  });
  addEventListener('keydown', (event) => {
    const target = event.target as Element;
    if (event.key === 'Tab') pointed = false;
    if (event.ctrlKey || event.metaKey || event.altKey || target.matches('select, [type=number]')) return;
    const act = actionOf(event, target);
    if (act) event.preventDefault();
    act?.();
  });
}
