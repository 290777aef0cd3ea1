import type { Spot } from '../../engine/world.js';
import type { Camera } from './camera.js';
import { byId } from './dom.js';
import type { Session } from './session.js';

/** In pixels: how far a tap may slip, and how near to a sphere it must be. */
const TAP_SLIP = 6;
const TAP_REACH = 10;

const between = (one: Spot, other: Spot): number => Math.hypot(one.x - other.x, one.y - other.y);

/** Tap, drag, pinch and wheel on the map. */
export function listenToGestures(session: Session, camera: Camera): void {
  const { canvas } = camera;
  const pointers = new Map<number, Spot>();
  let tap: Spot | undefined;
  const spotOf = ({ clientX, clientY }: MouseEvent): Spot => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, spotOf(event));
    tap = pointers.size === 1 ? spotOf(event) : undefined;
  });
  canvas.addEventListener('pointermove', (event) => {
    const [from, to] = [pointers.get(event.pointerId), spotOf(event)];
    if (!from || (tap && between(tap, to) < TAP_SLIP)) return;
    tap = undefined;
    const other = [...pointers.values()].find((spot) => spot !== from);
    if (other) camera.zoomBy(between(to, other) / Math.max(1, between(from, other)), camera.toMap(other));
    else {
      byId<HTMLInputElement>('follow').checked = false;
      camera.pan(to.x - from.x, to.y - from.y);
    }
    pointers.set(event.pointerId, to);
    session.changed();
  });
  canvas.addEventListener('pointerup', (event) => {
    const spot = pointers.delete(event.pointerId) && tap && camera.toMap(tap);
    if (spot && !session.chooseSphereNear(spot, Math.max(0.5, TAP_REACH / camera.scale))) session.chooseCell(spot);
  });
  canvas.addEventListener('pointercancel', (event) => pointers.delete(event.pointerId));
  const onWheel = (event: WheelEvent): void => {
    // With the whole map in sight, the wheel scrolls the page down.
    if (camera.zoom === 1 && event.deltaY >= 0) return;
    event.preventDefault();
    const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
    camera.zoomBy(2 ** (-pixels / (event.ctrlKey ? 80 : 300)), camera.toMap(spotOf(event)));
    session.changed();
  };
  canvas.addEventListener('wheel', onWheel, { passive: false });
}
