import type { Deck, DeckEntry } from '../model/deck.ts';
import type { Ability } from '../model/definition/abilities.ts';
import type { CardDefinition } from '../model/definition/card.ts';
import { canCommandTogether, isBackground } from '../model/definition/commanders.ts';
import { colorIdentity } from '../model/definition/identity.ts';
import { contains } from '../model/definition/walk.ts';
import type { DeckRules } from '../model/ruleset.ts';
import { nameKey } from './names.ts';
import { CardPool } from './pool.ts';

/** A ruleset's rules for decks (CR 100.2, 100.4, 903.5). */

interface FormatRules extends DeckRules {
  /** CR 903.12c: in Brawl. */
  planeswalkersCommand?: boolean;
}

function total(entries: readonly DeckEntry[]): number {
  return entries.reduce((sum, { count }) => sum + count, 0);
}

/** What keeps a game from starting: a commander that is missing, or that the rules have no place for. */
export function commanderProblems(
  { commanders }: Deck,
  pool: CardPool,
  isWanted: boolean,
): string[] {
  const names = commanders.map(({ name }) => `"${name}"`).join(' and ');
  if (!isWanted)
    return commanders.length === 0
      ? []
      : [
          `These rules have no commander. Use the ruleset "commander", or move ${names} to the main deck.`,
        ];
  if (commanders.length === 0)
    return ['The deck has no commander. Put one card under a line that says "Commander".'];
  if (total(commanders) === 1) return [];
  if (total(commanders) > 2) return [`A deck has at most two commanders (CR 702.124g): ${names}.`];
  const [one, other] = commandersOf({ commanders }, CardPool.withStandIns(pool));
  // A name that is unknown is reported as that.
  if (one === undefined || other === undefined || canCommandTogether(one, other)) return [];
  return [`${names} cannot be commanders together (CR 702.124). Move one to the main deck.`];
}

function commandersOf({ commanders }: Pick<Deck, 'commanders'>, pool: CardPool): CardDefinition[] {
  return commanders.flatMap(({ name, count }) => {
    const found = pool.find(name);
    return found?.supported ? Array<CardDefinition>(Math.min(count, 2)).fill(found.definition) : [];
  });
}

function has({ faces }: CardDefinition, ability: Ability['ability']): boolean {
  return faces[0].abilities.some((one) => one.ability === ability);
}

/** CR 903.3, 903.3a. */
function canCommand(card: CardDefinition, { planeswalkersCommand }: FormatRules): boolean {
  const { supertypes, types, subtypes, abilities } = card.faces[0];
  const hasBody =
    subtypes.includes('Spacecraft') && contains(abilities, ({ change }) => change === 'base');
  const isCreature = types.includes('creature') || subtypes.includes('Vehicle') || hasBody;
  const mayLead = isCreature || (planeswalkersCommand === true && types.includes('planeswalker'));
  return (supertypes.includes('legendary') && mayLead) || has(card, 'canBeCommander');
}

const NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];

/** CR 113.6n: a card may set its own limit, which holds even if the card cannot be played. */
function ownLimit(name: string, pool: CardPool): number | undefined {
  const card = CardPool.source(pool, name)?.load();
  const text = card && 'oracle_text' in card ? card.oracle_text : undefined;
  const word = /^A deck can have up to (\w+) cards named/m.exec(text ?? '')?.[1] ?? '';
  return NUMBERS.indexOf(word) + 1 || undefined;
}

function sizeProblems(
  deck: Deck,
  { min, max = Infinity, sideboard = Infinity }: DeckRules,
): string[] {
  const size = total(deck.main) + total(deck.commanders);
  const spare = total(deck.sideboard);
  const lines: string[] = [];
  if (size < min || size > max) {
    const wanted =
      min === max ? `exactly ${min}` : size < min ? `at least ${min}` : `at most ${max}`;
    lines.push(`The deck has ${size} cards. It needs ${wanted}.`);
  }
  if (spare > sideboard)
    lines.push(`The sideboard has ${spare} cards. It may have at most ${sideboard}.`);
  return lines;
}

/** A card that is unknown is counted, but nothing else is asked of it. */
export function legalityProblems(deck: Deck, pool: CardPool, rules: DeckRules): string[] {
  const cards = new Map<string, { count: number; card?: CardDefinition }>();
  for (const { name, count } of [...deck.commanders, ...deck.main, ...deck.sideboard]) {
    const found = pool.find(name);
    const card = found?.supported ? found.definition : undefined;
    const fullName = found?.supported ? found.definition.name : (found?.name ?? name);
    cards.set(fullName, { count: count + (cards.get(fullName)?.count ?? 0), card });
  }
  const commanders = rules.commander ? commandersOf(deck, pool) : [];
  const isKnown = commanders.length > 0 && commanders.length === total(deck.commanders);
  // CR 702.124c.
  const identity = commanders.flatMap(colorIdentity);
  const banned = rules.banned.map(nameKey);

  const lines = sizeProblems(deck, rules);
  for (const commander of commanders) {
    // CR 702.124k.
    const isChosen = commanders.length === 2 && isBackground(commander.faces[0]);
    if (!isChosen && !canCommand(commander, rules))
      lines.push(`"${commander.name}" cannot be a commander (CR 903.3).`);
  }
  for (const [name, { count, card }] of cards) {
    if ([name, name.split(' // ')[0]!].some((one) => banned.includes(nameKey(one))))
      lines.push(`"${name}" is banned.`);
    const isUnlimited =
      card && (card.faces[0].supertypes.includes('basic') || has(card, 'anyNumberInDeck'));
    const limit =
      count > (rules.copies ?? Infinity) ? (ownLimit(name, pool) ?? rules.copies!) : count;
    if (count > limit && !isUnlimited)
      lines.push(`"${name}" is there ${count} times. The limit is ${limit}.`);
    const foreign =
      isKnown && card ? colorIdentity(card).filter((color) => !identity.includes(color)) : [];
    if (foreign.length > 0)
      lines.push(
        `"${name}" has ${foreign.join(' and ')} in its color identity, and the commander does not (CR 903.5c).`,
      );
  }
  return lines;
}
