/// <reference lib="dom" />
import { seatStyle } from '../../../drawing/theme.js';

export function byId<Kind extends HTMLElement = HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

/** Strings become text nodes, never markup. */
export function make(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

export function button(className: string, act: () => void, ...children: (Node | string)[]): HTMLElement {
  const element = make('button', className, ...children);
  element.addEventListener('click', act);
  return element;
}

export function token(people: number): HTMLElement {
  const { letter, shape, colour } = seatStyle(people);
  const element = make('span', `token ${shape}`, letter);
  element.style.setProperty('--seat', colour);
  return element;
}

export function gauge(value: number, most: number): HTMLElement {
  const element = make('span', 'gauge');
  element.style.setProperty('--share', `${(100 * value) / most}%`);
  return element;
}

/** Matches the canvas's pixels to the screen's, and gives a cleared context that counts in CSS pixels. */
export function freshContext(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  const [width, height] = [
    Math.round(canvas.clientWidth * devicePixelRatio),
    Math.round(canvas.clientHeight * devicePixelRatio),
  ];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
  context.clearRect(0, 0, canvas.clientWidth, canvas.clientHeight);
  return context;
}
