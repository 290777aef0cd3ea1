/** The part of gifenc that we use. */
declare module 'gifenc' {
  export type Colour = readonly [number, number, number];

  interface FrameOptions {
    readonly palette: readonly Colour[];
    /** In milliseconds. */
    readonly delay: number;
    readonly transparent: boolean;
    readonly transparentIndex: number;
    readonly dispose: number;
  }

  interface Encoder {
    writeFrame(indices: Uint8Array, width: number, height: number, options: FrameOptions): void;
    finish(): void;
    bytesView(): Uint8Array;
  }

  export function GIFEncoder(): Encoder;
  export function quantize(pixels: Uint8Array, maxColours: number): Colour[];
  export function nearestColorIndex(palette: readonly Colour[], colour: Colour): number;
}
