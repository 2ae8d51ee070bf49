import { readFileSync } from 'node:fs';
import { bundledCards } from '../../src/cards/index.ts';
import { Random, seedRandom } from '../../src/state/random.ts';

const pool = bundledCards();

export function card(name) {
  const compiled = pool.find(name);
  if (!compiled?.supported) throw new Error(`${name} is not bundled`);
  return compiled.definition;
}

/** The names in one `#` section of the list of bundled cards. */
function section(title) {
  const text = readFileSync('data/cards/names.txt', 'utf8');
  const block = text.split(/\n\s*\n/).find((one) => one.startsWith('#') && title.test(one));
  return block.split('\n').filter((line) => line !== '' && !line.startsWith('#'));
}

export const ECL = section(/^# Lorwyn Eclipsed/).map(card);
export const BUNDLED = [...pool].map(card);
const BASICS = ['Plains', 'Island', 'Swamp', 'Mountain', 'Forest'].map(card);

/** A game of random five-colour piles. Every tenth has four players. */
export function randomPiles(seed, cards = ECL) {
  const random = new Random(seedRandom(seed, 77));
  const pile = () => [
    ...Array.from({ length: 24 }, () => cards[random.below(cards.length)]),
    ...Array.from({ length: 18 }, (_, index) => BASICS[index % BASICS.length]),
  ];
  return { decks: Array.from({ length: seed % 10 === 0 ? 4 : 2 }, pile), seed };
}
