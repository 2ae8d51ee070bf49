/** Signs that a deck's win rate says more about the bot than about the deck. */
import { positionsOf } from '../match.ts';
import type { Tally } from './tally.ts';

export interface Caution {
  /** A position among the run's decks. */
  deck: number;
  kind: 'unused' | 'unfinished';
  /** Of the deck's spells, or of its games. */
  share: number;
  /** The cards that were left unused. */
  cards: string[];
}

/** A card is left unused if it is used in less than this share of the games in which it is held. */
const SELDOM = 0.25;
const FEWEST_GAMES_HELD = 5;
const MANY_SPELLS = 0.2;
const MANY_UNFINISHED = 0.05;

/** Of the games in which a card was held, and of those in which it was used. */
export function isLeftUnused({ held, used } = { held: 0, used: 0 }): boolean {
  return held >= FEWEST_GAMES_HELD && used / held < SELDOM;
}

export function cautionsOf(tally: Tally): Caution[] {
  const { decks, design } = tally.match;
  if (design.kind === 'limited' || design.kind === 'mana') return [];
  const positions = positionsOf(decks);
  return decks.flatMap((cards, deck) => {
    const { watched, unfinished, total } = tally.recordOf(deck);
    const spells = cards.filter(({ faces }) => !faces[0].types.includes('land'));
    const unused = spells.filter((card) => isLeftUnused(watched[positions.get(card)!]));
    const names = [...new Set(unused.map(({ name }) => name))];
    const cautions: Caution[] = [];
    if (unused.length > 0 && unused.length >= MANY_SPELLS * spells.length) {
      cautions.push({ deck, kind: 'unused', share: unused.length / spells.length, cards: names });
    }
    if (unfinished > 0 && unfinished >= MANY_UNFINISHED * total.games) {
      cautions.push({ deck, kind: 'unfinished', share: unfinished / total.games, cards: [] });
    }
    return cautions;
  });
}
