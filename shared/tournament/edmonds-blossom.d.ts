declare module 'edmonds-blossom' {
  /** A matching of maximum weight, among the largest if asked: each vertex's mate, or -1. */
  export default function blossom(
    edges: readonly (readonly [from: number, to: number, weight: number])[],
    maxCardinality?: boolean,
  ): number[];
}
