/** The words of `using`. */
import type { Ability, Cost } from '../../model/definition/index.ts';
import { walk } from '../../model/definition/walk.ts';
import { COST_KEYWORDS } from '../../model/words.ts';
import { verbOf } from '../../rules/effects/flow.ts';
import { lettersOf } from './qualities.ts';

/** The words that mean something whatever a scenario's cards are. */
export const COMMON_COST_WORDS = [
  ...COST_KEYWORDS,
  ...['normal', 'free', 'mana', 'conspire', 'convoke'],
  ...['front', 'back', 'left', 'right', 'inset', 'unlock'],
  ...['behold', 'blight', 'discard', 'exile', 'reveal', 'sacrifice', 'tap'],
];

/** A cost's verb is that of its effect, or for a move the zone. Cards say it otherwise. */
const SYNONYMS = new Map([
  ['life', 'paylife'],
  ['pay', 'mana'],
  ['return', 'hand'],
  ['remove', 'removecounters'],
  ['kicked', 'kicker'],
  ['multikicker', 'kicker'],
]);

/** The word may go on, as in `blight 2` and `sacrifice a land`. */
export function namesCost(word: string, verb: string): boolean {
  const first = lettersOf(word.split(' ')[0]!);
  const meanings = [lettersOf(word), first, SYNONYMS.get(lettersOf(word)), SYNONYMS.get(first)];
  const paysLife = /\blife$/i.test(word);
  return paysLife ? lettersOf(verb) === 'paylife' : meanings.includes(lettersOf(verb));
}

/** A verb for each part of an alternative cost, or `free` if it takes nothing (CR 118.9). */
export function wordsOfCost({ mana, waterbend, actions = [] }: Cost, keepsCost: boolean): string[] {
  const words = actions.map((action) => verbOf([action]));
  if (waterbend !== undefined) words.unshift('waterbend');
  if (mana !== undefined && mana !== '{0}') words.unshift('mana');
  return words.length === 0 && !keepsCost ? ['free'] : words;
}

/** As a card would say it. */
export function showCost(verb: string): string {
  return verb === 'hand'
    ? 'return'
    : verb.replace(/[A-Z](?=[a-z])/g, (one) => ` ${one.toLowerCase()}`);
}

/** What the additional and alternative costs of a card go by. */
export function costWordsIn(card: unknown): string[] {
  const words: string[] = [];
  walk(card, (node) => {
    const one = node as unknown as Ability;
    if (one.ability !== 'alternativeCost' && one.ability !== 'additionalCost') return;
    if (one.label !== undefined) words.push(one.label);
    else if (one.ability === 'alternativeCost') words.push(...wordsOfCost(one.cost, false));
    else words.push(...one.options.map((cost) => wordsOfCost(cost, true)[0] ?? 'mana'));
  });
  return [...new Set(words.map(showCost))];
}
