import { GifReader } from 'omggif';

/** Plays a GIF with a decoder that shares nothing with our encoder. */
export function playGif(gif) {
  const reader = new GifReader(gif);
  const { width, height } = reader;
  const screen = Buffer.alloc(width * height * 4);
  const frames = Array.from({ length: reader.numFrames() }, (_, index) => {
    const { delay, disposal } = reader.frameInfo(index);
    if (disposal > 1) throw new Error('A frame must stay under the next one');
    reader.decodeAndBlitFrameRGBA(index, screen);
    const bytes = Buffer.from(screen);
    const at = (x, y) => `#${bytes.toString('hex', (y * width + x) * 4, (y * width + x) * 4 + 3)}`;
    return { width, height, bytes, at, delayMs: delay * 10 };
  });
  return { width, height, frames, loops: reader.loopCount() === 0 };
}
