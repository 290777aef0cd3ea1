import { createCanvas, loadImage } from '@napi-rs/canvas';

/** Reads a PNG with Skia's decoder, which shares nothing with our encoder. */
export async function decode(png) {
  const image = await loadImage(png);
  const { width, height } = image;
  const context = createCanvas(width, height).getContext('2d');
  context.drawImage(image, 0, 0);
  const bytes = Buffer.from(context.getImageData(0, 0, width, height).data);
  const hex = (pixel) => `#${bytes.toString('hex', pixel * 4, pixel * 4 + 3)}`;
  return {
    width,
    height,
    bytes,
    at: (x, y) => hex(y * width + x),
    count: (colour) =>
      Array.from({ length: width * height }, (_, pixel) => hex(pixel)).filter((own) => own === colour).length,
  };
}

/** The share of pixels that differ by more than smoothing explains. */
export function differingShare(one, other) {
  let differing = 0;
  for (let at = 0; at < one.bytes.length; at += 4) {
    const gap = (channel) => Math.abs(one.bytes[at + channel] - other.bytes[at + channel]);
    if (Math.max(gap(0), gap(1), gap(2)) > 80) differing++;
  }
  return differing / (one.bytes.length / 4);
}

/** Whether two files show the same, pixel by pixel. Only soft edges may differ, as they do when a palette grows. */
export async function samePicture(one, other) {
  if (one.equals(other)) return true;
  const [first, second] = await Promise.all([decode(one), decode(other)]);
  return first.height === second.height && first.bytes.every((byte, at) => Math.abs(byte - second.bytes[at]) <= 32);
}
