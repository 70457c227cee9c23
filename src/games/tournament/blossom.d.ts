declare module 'edmonds-blossom-fixed' {
  /** The heaviest matching, as each vertex's mate or −1. With `isFull`, the heaviest among the largest. */
  export default function blossom(edges: [from: number, to: number, weight: number][], isFull?: boolean): number[];
}
