/** The rows of one thing in a picture: its first, and the one after its last. */
export interface Extent {
  readonly top: number;
  readonly bottom: number;
}

/** Thinner bands compress worse, and thicker ones change more often. */
const ROWS = { least: 24, usual: 80, most: 130 };
/** Beyond the usual height, this many rows are as bad as cutting through one thing. */
const ROWS_A_CROSSING = 12;
/** After how many pictures the cuts are chosen again. It is seldom, since each time strands the cached bands. */
const REVIEWS = [8, 64, 256];

/** Learns where to cut a game's pictures: between the things that they show, so that a change touches one band. */
export class Cuts {
  /** The first row of each band. */
  tops: number[] = [];
  bandOfRow: number[] = [];
  #pictures = 0;
  /** For the top of each row: how many pictures reached it, and how many things crossed it in them. */
  readonly #rows: { pictures: number; crossings: number }[] = [];

  learn(height: number, extents: readonly Extent[]): void {
    const isTaller = height > this.#rows.length;
    if (!isTaller && this.#pictures >= Math.max(...REVIEWS)) return;
    this.#pictures++;
    while (this.#rows.length < height) this.#rows.push({ pictures: 0, crossings: 0 });
    for (const row of this.#rows.slice(0, height)) row.pictures++;
    for (const { top, bottom } of extents) {
      if (bottom - top > ROWS.most || bottom <= top) continue;
      for (const row of this.#rows.slice(top + 1, bottom)) row.crossings++;
    }
    if (isTaller || REVIEWS.includes(this.#pictures)) this.#choose();
  }

  #choose(): void {
    this.tops = [];
    this.bandOfRow = [];
    for (let top = 0; top < this.#rows.length; top = this.bandOfRow.length) {
      this.bandOfRow.push(...Array<number>(this.#bestHeight(top)).fill(this.tops.length));
      this.tops.push(top);
    }
  }

  #bestHeight(top: number): number {
    const costs = Array.from({ length: ROWS.most - ROWS.least + 1 }, (_, more) => {
      const height = ROWS.least + more;
      const { pictures, crossings } = this.#rows[top + height] ?? { pictures: 1, crossings: 0 };
      return crossings / pictures + Math.max(0, height - ROWS.usual) / ROWS_A_CROSSING;
    });
    return ROWS.least + costs.indexOf(Math.min(...costs));
  }
}
