import type { Spot } from '../../engine/world.js';
import { clamp } from './session.js';

const FEWEST_CELLS = 7;

/** Which part of the map the canvas shows. */
export class Camera {
  zoom = 1;
  #centre: Spot;

  constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly side: number,
  ) {
    this.#centre = { x: side / 2, y: side / 2 };
  }

  /** Pixels a cell. */
  get scale(): number {
    return (this.zoom * Math.min(this.canvas.clientWidth, this.canvas.clientHeight)) / this.side;
  }

  /** Where the map's corner is on the canvas. */
  get origin(): Spot {
    const { scale, canvas } = this;
    return { x: canvas.clientWidth / 2 - this.#centre.x * scale, y: canvas.clientHeight / 2 - this.#centre.y * scale };
  }

  toMap({ x, y }: Spot): Spot {
    const { origin, scale } = this;
    return { x: (x - origin.x) / scale, y: (y - origin.y) / scale };
  }

  lookAt({ x, y }: Spot): void {
    // A window can have no size for a moment, which would leave the centre at NaN.
    if (this.scale === 0) return;
    const within = (value: number, pixels: number): number => {
      const half = Math.min(this.side, pixels / this.scale) / 2;
      return clamp(value, half, this.side - half);
    };
    this.#centre = { x: within(x, this.canvas.clientWidth), y: within(y, this.canvas.clientHeight) };
  }

  /** Moves only if the cell is out of sight. */
  reveal({ x, y }: Spot): void {
    const [from, to] = [
      this.toMap({ x: 0, y: 0 }),
      this.toMap({ x: this.canvas.clientWidth, y: this.canvas.clientHeight }),
    ];
    if (x < from.x || y < from.y || x + 1 > to.x || y + 1 > to.y) this.lookAt({ x: x + 0.5, y: y + 0.5 });
  }

  /** In pixels. */
  pan(x: number, y: number): void {
    this.lookAt({ x: this.#centre.x - x / this.scale, y: this.#centre.y - y / this.scale });
  }

  /** The point of the map `around` stays where it is on the screen. */
  zoomBy(factor: number, around: Spot): void {
    const before = this.zoom;
    this.zoom = clamp(before * factor, 1, this.side / FEWEST_CELLS);
    const kept = before / this.zoom;
    this.lookAt({ x: around.x + (this.#centre.x - around.x) * kept, y: around.y + (this.#centre.y - around.y) * kept });
    this.canvas.classList.toggle('zoomed', this.zoom > 1);
  }
}
