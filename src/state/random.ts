import { mix } from '../model/hash.ts';

export type RandomState = readonly [number, number, number, number];

/** Derives a generator from a seed and a stream number. Different streams are independent. */
export function seedRandom(seed: number, stream = 0): RandomState {
  const low = seed | 0;
  const high = Math.floor(seed / 2 ** 32) | 0;
  const word = (index: number): number => mix(mix(mix(mix(index, low), high), stream), index);
  return [word(1), word(2), word(3), word(4) | 1];
}

/** The xoshiro128** generator. It uses 32-bit integers only, so it is the same on every host. */
export class Random {
  private a: number;
  private b: number;
  private c: number;
  private d: number;

  constructor(state: RandomState) {
    this.a = state[0];
    this.b = state[1];
    this.c = state[2];
    this.d = state[3];
  }

  get state(): RandomState {
    return [this.a, this.b, this.c, this.d];
  }

  /** A whole number from 0 up to, but not including, `bound`. */
  below(bound: number): number {
    const scaled = Math.imul(this.b, 5);
    const output = Math.imul((scaled << 7) | (scaled >>> 25), 9);
    const shifted = this.b << 9;
    this.c ^= this.a;
    this.d ^= this.b;
    this.b ^= this.c;
    this.a ^= this.d;
    this.c ^= shifted;
    this.d = (this.d << 11) | (this.d >>> 21);
    return Math.floor(((output >>> 0) / 2 ** 32) * bound);
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = items.slice();
    for (let index = result.length - 1; index > 0; index--) {
      const other = this.below(index + 1);
      const item = result[index]!;
      result[index] = result[other]!;
      result[other] = item;
    }
    return result;
  }
}
