/**
 * Twin deals. A deal is `{ decks, swaps, seed }`: `decks` are lists of `[count, name]`, and each
 * swap is `[count, name, other]`, for cards that seat 1 has in one twin and in the other.
 *
 * A deck is sorted by name before it is shuffled. So the two names of a swap must have no other
 * card of the deck between them, and then every other card is in the same place in both twins.
 */
import { Dice } from '../support/dice.ts';

export const HIDER = 1;

const BASICS = { W: 'Plains', U: 'Island', B: 'Swamp', R: 'Mountain', G: 'Forest' };

const TOUCH_HIDDEN_CARDS = [
  /from (your|their) hand/,
  /\bhand\b/,
  /[Rr]eveal/,
  /[Ss]earch/,
  /[Dd]iscard/,
  /library/,
  /top card of your library|[Ss]cry|[Ss]urveil/,
  /face.down|[Mm]anifest|[Cc]loak|Hideaway|Foretell/,
  /Arcane|[Bb]ehold|additional cost/,
  /Creature/,
];

/** Cards that can do something from a hidden zone, and some that cannot. */
const WORTH_HIDING = [
  /^Instant/,
  /^Flash$/m,
  /Land/,
  /opening hand/,
  /[Cc]ycling|Channel|Discard this card/,
  /Ninjutsu|Sneak/,
  /Splice/,
  /this \w+ from your hand/,
  /Morph|Megamorph|Disguise/,
  /rather than pay|Evoke/,
  /Madness|Miracle|Foretell|Suspend|Plot/,
  /graveyard from anywhere|discard this card|from your library/,
  /Sorcery/,
];

const FACE_DOWN = /^(Morph|Megamorph)\b/m;
const DRAWS = 300;

export function deckTexts({ decks, swaps }, twin) {
  const swapped = swaps.map(([count, ...names]) => [count, names[twin]]);
  return decks.map((deck, seat) => {
    const entries = seat === HIDER ? [...deck, ...swapped] : deck;
    return entries.map(([count, name]) => `${count} ${name}`).join('\n');
  });
}

export function areNeighbours(deck, one, other) {
  const [first, last] = [one, other].sort();
  return deck.every(([_, name]) => name < first || name > last);
}

function manaValueOf({ manaCost }) {
  const symbols = manaCost.match(/[^{}]+/g) ?? [];
  return symbols.reduce((sum, symbol) => sum + (/^\d+$/.test(symbol) ? Number(symbol) : 1), 0);
}

export class Dealer {
  constructor(catalogue) {
    this.catalogue = catalogue;
    const cards = catalogue.cards.filter(({ typeLine }) => !typeLine.includes('Basic'));
    const matching = (patterns, among) =>
      patterns
        .map((pattern) => among.filter((card) => pattern.test(`${card.typeLine}\n${card.text}`)))
        .filter((group) => group.length > 0);
    const cheap = cards.filter((card) => manaValueOf(card) <= 4);
    this.playable = matching(TOUCH_HIDDEN_CARDS, cheap);
    this.hidden = matching(WORTH_HIDING, cards);
    this.morphs = matching([FACE_DOWN], cards);
  }

  /** Every fourth deal has four players. */
  deal(seed) {
    const dice = new Dice(seed);
    const taken = new Set();
    const draw = (groups, isWanted) => {
      for (let tries = 0; tries < DRAWS / 30; tries++) {
        const group = dice.pick(groups);
        for (let draws = 0; draws < DRAWS; draws++) {
          const card = dice.pick(group);
          if (taken.has(card.name) || !isWanted(card)) continue;
          if (!this.catalogue.isSupported(card.name)) continue;
          taken.add(card.name);
          return card;
        }
      }
      return undefined;
    };
    const colors = dice.several(seed % 4 === 3 ? 4 : 2, () =>
      dice.shuffled(Object.keys(BASICS)).slice(0, 2),
    );
    const fits = (card, seat) =>
      (card.manaCost.match(/[WUBRG]/g) ?? []).every((color) => colors[seat].includes(color));
    const decks = colors.map((pair, seat) => {
      const spells = dice.several(9, () => draw(this.playable, (card) => fits(card, seat)));
      const lands = pair.map((color) => [8, BASICS[color]]);
      return [...lands, ...spells.filter(Boolean).map(({ name }) => [2, name])];
    });
    const swaps = dice.several(dice.between(1, 4), () => {
      const card = draw(this.hidden, (one) => fits(one, HIDER));
      if (card === undefined) return [];
      const groups = FACE_DOWN.test(card.text) && dice.chance(70) ? this.morphs : this.hidden;
      const other = draw(groups, ({ name }) => areNeighbours(decks[HIDER], card.name, name));
      return other === undefined ? [] : [[2, card.name, other.name]];
    });
    return { decks, swaps: swaps.flat(), seed };
  }
}
