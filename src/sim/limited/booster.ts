import type { Random } from '../../state/random.ts';

/** Some of a booster's cards, which are drawn by the same odds. */
export interface Slot {
  readonly count: number;
  /** For each card of the set. They add up to 1. */
  readonly odds: readonly number[];
}

/** What packs are made from. */
export interface PackSource {
  readonly booster: readonly Slot[];
  /** In place of boosters: the cards to deal from, as positions in the set, one for each copy. */
  readonly cube?: readonly number[];
}

const CUBE_PACK = 15;

/** Returns positions in the set. A slot's cards are all different, if it has enough to choose from. */
export function openBooster(slots: readonly Slot[], random: Random): number[] {
  return slots.flatMap(({ count, odds }) => {
    const mayRepeat = odds.filter((chance) => chance > 0).length < count;
    const drawn: number[] = [];
    while (drawn.length < count) {
      let left = random.below(2 ** 32) / 2 ** 32;
      const position = odds.findIndex((chance) => (left -= chance) < 0);
      // Rounding can leave a sliver past the last card.
      if (position >= 0 && (mayRepeat || !drawn.includes(position))) drawn.push(position);
    }
    return drawn;
  });
}

/** Each call opens the next pack of one event. A cube that runs out is shuffled and dealt again. */
export function packOpener({ booster, cube }: PackSource, random: Random): () => number[] {
  if (cube === undefined) return () => openBooster(booster, random);
  let undealt: number[] = [];
  return () => {
    if (undealt.length < CUBE_PACK) undealt = [...random.shuffled([...cube])];
    return undealt.splice(0, CUBE_PACK);
  };
}
