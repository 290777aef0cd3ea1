declare module 'edmonds-blossom-fixed' {
  /** The heaviest matching: each vertex's partner, or -1. */
  export default function blossom(
    edges: readonly (readonly [from: number, to: number, weight: number])[],
    maxCardinality: boolean,
  ): number[];
}
