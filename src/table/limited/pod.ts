/** A draft or a sealed pod, as it is stored. In a browser's own pod, the person has seat 0. */

export const POD_SIZE = 8;
export const POD_ROUNDS = 3;

export interface PodResult {
  seats: [number, number];
  /** The games that each won. */
  wins: number[];
}

/** Cards are kept by name, so that a pod stays the same when boosters or bots change. */
export interface Pod {
  title: string;
  seed: number;
  /** Which of the set's cards are missing from it. */
  note?: string;
  /** The pack in front of each seat. There are none once the picks are over. */
  packs: string[][];
  /** For each later round of the draft, each seat's pack. */
  unopened: string[][][];
  /** Which round of the draft it is, from 1, and which pick of that round. */
  pack: number;
  pick: number;
  pools: string[][];
  /** The match of seat 0 comes first in each. */
  rounds: PodResult[][];
}

export interface LimitedEvent {
  kind: 'draft' | 'sealed';
  /** The set's code. */
  set: string;
  seed: number;
  /** The person's deck, as a count for each name. */
  counts: Partial<Record<string, number>>;
  /** The first release kept only the seed of a sealed pool. */
  pod?: Pod;
}

/** Of a browser's own pod, by seat. */
export const POD_NAMES = Array.from({ length: POD_SIZE }, (_, seat) =>
  seat === 0 ? 'You' : `Bot ${seat}`,
);
