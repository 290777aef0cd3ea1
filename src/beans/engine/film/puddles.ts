import { type Frame, Surface } from './frame.js';

/** A year of a usual match. */
const LASTING_FRAMES = 5;

/** Water shows on dry ground only once it is there to stay, or low land would blink with every season. */
export function withoutPuddles(frames: readonly Frame[]): Frame[] {
  let shown: Uint8Array | undefined;
  return frames.map((frame, index) => {
    const before = shown;
    const coming = frames.slice(index, index + LASTING_FRAMES);
    const stays = (column: number): boolean =>
      coming.length === LASTING_FRAMES && coming.every(({ surfaces }) => surfaces[column] === Surface.WATER);
    shown = frame.surfaces.map((surface, column) => {
      const was = before?.[column] ?? surface;
      const wasBare = was === Surface.SAND || was === Surface.ROCK;
      const dug = frame.heights[column] !== frames[index - 1]?.heights[column];
      return surface === Surface.WATER && wasBare && !dug && !stays(column) ? was : surface;
    });
    return { ...frame, surfaces: shown };
  });
}
