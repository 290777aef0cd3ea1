import type { CanvasContext, Context, FillRule } from '../backend.js';
import type { Box, Point } from '../geometry.js';
import { Digest } from './digest.js';
import { addDistortion, isShift, type Matrix, Path } from './path.js';

/** One thing drawn, and where its top left corner goes. Marks with the same key have the same pixels. */
export interface Mark extends Point {
  readonly key: number;
  /** What `paint` may cover. */
  readonly bounds: Box;
  readonly paint: (context: CanvasContext) => void;
}

interface Clip {
  readonly path: Path;
  readonly steps: number;
  readonly digest: Digest;
}

type Style = Pick<Context, 'fillStyle' | 'globalAlpha' | 'lineCap' | 'lineJoin' | 'lineWidth' | 'strokeStyle'>;

interface Saved {
  readonly style: Style;
  readonly matrix: Matrix;
  readonly dashes: number[];
  readonly clips: readonly Clip[];
}

/** In line widths: a canvas cuts off a corner that would reach further. */
const LONGEST_MITRE = 5;

/** A context that draws nothing, and lists what it is asked to draw. */
export class Recorder implements Context {
  readonly marks: Mark[] = [];
  /** Then the marks are not the whole picture: a canvas's content has no key. */
  copiesCanvas = false;
  fillStyle = '#000000';
  strokeStyle = '#000000';
  globalAlpha = 1;
  lineWidth = 1;
  lineCap: Context['lineCap'] = 'butt';
  lineJoin: Context['lineJoin'] = 'miter';
  #matrix: Matrix = [1, 0, 0, 1, 0, 0];
  #dashes: number[] = [];
  #clips: readonly Clip[] = [];
  #path = new Path();
  readonly #saved: Saved[] = [];

  /** Whatever falls outside `frame` is left out. */
  constructor(private readonly frame: Box) {}

  save(): void {
    const { fillStyle, strokeStyle, globalAlpha, lineWidth, lineCap, lineJoin } = this;
    const style = { fillStyle, strokeStyle, globalAlpha, lineWidth, lineCap, lineJoin };
    this.#saved.push({ style, matrix: this.#matrix, dashes: this.#dashes, clips: this.#clips });
  }

  restore(): void {
    const saved = this.#saved.pop();
    if (!saved) return;
    Object.assign(this, saved.style);
    this.#matrix = saved.matrix;
    this.#dashes = saved.dashes;
    this.#clips = saved.clips;
  }

  translate(right: number, down: number): void {
    const [a, b, c, d, x, y] = this.#matrix;
    this.#matrix = [a, b, c, d, x + a * right + c * down, y + b * right + d * down];
  }

  scale(wider: number, taller: number): void {
    const [a, b, c, d, x, y] = this.#matrix;
    this.#matrix = [a * wider, b * wider, c * taller, d * taller, x, y];
  }

  rotate(angle: number): void {
    const [a, b, c, d, x, y] = this.#matrix;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    this.#matrix = [a * cos + c * sin, b * cos + d * sin, c * cos - a * sin, d * cos - b * sin, x, y];
  }

  setLineDash(dashes: number[]): void {
    this.#dashes = [...dashes];
  }

  beginPath(): void {
    this.#path = new Path();
  }

  closePath(): void {
    this.#path.add('closePath', [], this.#matrix);
  }

  moveTo(x: number, y: number): void {
    this.#path.add('moveTo', [x, y], this.#matrix);
  }

  lineTo(x: number, y: number): void {
    this.#path.add('lineTo', [x, y], this.#matrix);
  }

  bezierCurveTo(...coordinates: Parameters<Context['bezierCurveTo']>): void {
    this.#path.add('bezierCurveTo', coordinates, this.#matrix);
  }

  arc(x: number, y: number, radius: number, from: number, to: number, anticlockwise = false): void {
    this.#path.add('arc', [x, y, radius, from, to, anticlockwise ? 1 : 0], this.#matrix);
  }

  roundRect(x: number, y: number, width: number, height: number, radius = 0): void {
    this.#path.add('roundRect', [x, y, width, height, radius], this.#matrix);
  }

  clip(): void {
    const path = this.#path;
    this.#clips = [...this.#clips, { path, steps: path.steps.length, digest: new Digest().addDigest(path.digest) }];
  }

  fillRect(x: number, y: number, width: number, height: number): void {
    const path = new Path();
    path.add('rect', [x, y, width, height], this.#matrix);
    this.#fill(path, 'nonzero');
  }

  fill(rule: FillRule = 'nonzero'): void {
    this.#fill(this.#path, rule);
  }

  stroke(): void {
    const { strokeStyle, lineWidth, lineCap, lineJoin } = this;
    const [matrix, dashes] = [this.#matrix, this.#dashes];
    const digest = new Digest().add(-lineWidth).addText(strokeStyle).addText(lineCap).addText(lineJoin);
    for (const dash of dashes) digest.add(dash);
    addDistortion(digest, matrix);
    const hasCorners = lineJoin === 'miter' && this.#path.steps.length > 2;
    const reach = lineWidth * (hasCorners ? LONGEST_MITRE : 0.75) * Math.hypot(...matrix.slice(0, 4));
    this.#mark(this.#path, reach, digest, (context) => {
      Object.assign(context, { strokeStyle, lineWidth, lineCap, lineJoin });
      context.setLineDash(dashes);
      context.transform(...matrix);
      context.stroke();
    });
  }

  drawImage(): void {
    this.copiesCanvas = true;
  }

  /** Takes a sprite whole, unless it would be scaled, turned, faded or clipped. Says whether it did. */
  addSprite(key: string, x: number, y: number, bounds: Box, paint: Mark['paint']): boolean {
    const matrix = this.#matrix;
    if (!isShift(matrix) || this.globalAlpha !== 1 || this.#clips.length > 0) return false;
    const [left, top] = [Math.round(matrix[4] + x) + bounds.x, Math.round(matrix[5] + y) + bounds.y];
    if (this.#visible(left, top, left + bounds.width, top + bounds.height)) {
      this.marks.push({ key: new Digest().addText(key).value, x: left, y: top, bounds, paint });
    }
    return true;
  }

  #fill(path: Path, rule: FillRule): void {
    const { fillStyle } = this;
    this.#mark(path, 0, new Digest().add(rule === 'evenodd' ? 1 : 2).addText(fillStyle), (context) => {
      context.fillStyle = fillStyle;
      context.fill(rule);
    });
  }

  /** `finish` inks the traced path, up to `reach` beyond it, and `digest` holds all that it depends on. */
  #mark(path: Path, reach: number, digest: Digest, finish: Mark['paint']): void {
    const bounds = this.#visible(path.left - reach, path.top - reach, path.right + reach, path.bottom + reach);
    if (!bounds) return;
    const { x, y, width, height } = bounds;
    const { globalAlpha } = this;
    const [clips, steps] = [this.#clips, path.steps.length];
    digest.add(globalAlpha).add(width).add(height);
    digest
      .addDigest(path.digest)
      .add(path.x - x)
      .add(path.y - y);
    for (const clip of clips)
      digest
        .addDigest(clip.digest)
        .add(clip.path.x - x)
        .add(clip.path.y - y);
    const paint = (context: CanvasContext): void => {
      for (const clip of clips) {
        clip.path.trace(context, clip.steps);
        context.clip();
      }
      context.globalAlpha = globalAlpha;
      path.trace(context, steps);
      finish(context);
    };
    this.marks.push({ key: digest.value, x, y, bounds, paint });
  }

  /** The whole pixels of the frame that lie between these sides. */
  #visible(left: number, top: number, right: number, bottom: number): Box | undefined {
    const { frame } = this;
    const x = Math.max(frame.x, Math.floor(left));
    const y = Math.max(frame.y, Math.floor(top));
    const width = Math.min(frame.x + frame.width, Math.ceil(right)) - x;
    const height = Math.min(frame.y + frame.height, Math.ceil(bottom)) - y;
    return width > 0 && height > 0 ? { x, y, width, height } : undefined;
  }
}
