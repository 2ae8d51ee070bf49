import { countCards } from '../decks/count.ts';
import { MAX_DECK_CARDS } from '../decks/limits.ts';
import type { Deck, DeckEntry } from '../model/deck.ts';
import type { CardDefinition, Unread } from '../model/definition/index.ts';
import { cardsOutside, startingIn } from '../model/definition/outside.ts';
import { InputError } from '../model/errors.ts';
import type { DeckRules, Ruleset } from '../model/ruleset.ts';
import { commanderProblems, legalityProblems } from './legality.ts';
import { byName, nameKey } from './names.ts';
import { CardPool } from './pool.ts';
import { pointAt } from './unread.ts';

export interface UnknownCard {
  name: string;
  line?: number;
  near: string[];
}

export interface UnsupportedCard {
  name: string;
  line?: number;
  unread: Unread[];
  /** The file and line of a custom card. */
  place?: string;
}

/** What keeps the cards of a list from being played. Each card is there once. */
export interface CardProblems {
  unknown: UnknownCard[];
  unsupported: UnsupportedCard[];
}

export interface DeckCheck {
  /** Counts, without commanders. */
  main: number;
  sideboard: number;
  commanders: string[];
  /** Names, from every part of the deck. */
  unknown: string[];
  unsupported: string[];
  /** Whether a game can start with the deck. Its sideboard has no bearing on that. */
  playable: boolean;
  /** Whether it keeps the ruleset's rules for decks, if one was given. */
  legal?: boolean;
  /** A line for people about each thing that is wrong. */
  problems: string[];
}

export class UnplayableDeckError extends InputError {
  override name = 'UnplayableDeckError';
  readonly unknown: UnknownCard[];
  readonly unsupported: UnsupportedCard[];

  /** @internal */
  constructor(message: string, problems: CardProblems) {
    super(message);
    this.unknown = problems.unknown;
    this.unsupported = problems.unsupported;
  }
}

export const GET_CARDS = 'add its card with "apnap cards sync" or --cards FILE';

/** A suggestion searches the whole pool, and a list with more misses than this is not mistyped. */
const MAX_SEARCHES = 100;
/** A refusal shows the unread words of this many cards, and only names the others. */
const MAX_EXPLAINED = 10;

/**
 * The commanders, the cards outside the game that it can reach, and then the main deck, one entry a card. It is sorted by name, so that a seed gives the same game
 * however the list was written. `file` names the deck in the error.
 */
export function resolveDeck(
  deck: Deck,
  pool: CardPool,
  file?: string,
  rules?: DeckRules,
): CardDefinition[] {
  const problems = findProblems([...deck.commanders, ...deck.main], pool);
  const lines = [
    ...shapeProblems(deck),
    ...commanderProblems(deck, pool, rules?.commander ?? false),
    ...describeBriefly(problems),
  ];
  if (lines.length > 0) {
    const title = `${file ?? deck.name ?? 'The deck'} cannot be played:`;
    const message = [
      title,
      ...lines.map((line) => line.replace(/^/gm, '  ')),
      ...fixes(problems),
    ].join('\n');
    throw new UnplayableDeckError(message, problems);
  }
  const cardsOf = ({ name, count }: DeckEntry): CardDefinition[] => {
    const found = pool.find(name);
    return found?.supported ? Array<CardDefinition>(count).fill(found.definition) : [];
  };
  const commanders = deck.commanders
    .flatMap(cardsOf)
    .map((card, index) => (index === 0 ? card : startingIn(card, 'command')));
  const main = deck.main.flatMap(cardsOf).sort(byName);
  return [
    ...commanders,
    ...cardsOutside([...commanders, ...main], deck.sideboard.flatMap(cardsOf).sort(byName)),
    ...main,
  ];
}

/** With a ruleset, the deck is also held to its rules for decks. */
export function checkDeck(deck: Deck, pool: CardPool, ruleset?: Ruleset): DeckCheck {
  // Without a ruleset, a deck that names a commander is taken to be meant for Commander.
  const shape = [
    ...shapeProblems(deck),
    ...commanderProblems(deck, pool, ruleset?.deck.commander ?? deck.commanders.length > 0),
  ];
  const illegal = ruleset ? ruleProblems(deck, pool, ruleset) : [];
  const problems = findProblems([...deck.commanders, ...deck.main, ...deck.sideboard], pool);
  return {
    main: countCards(deck.main),
    sideboard: countCards(deck.sideboard),
    commanders: deck.commanders.map((entry) => entry.name),
    unknown: problems.unknown.map((card) => card.name),
    unsupported: problems.unsupported.map((card) => card.name),
    playable:
      shape.length === 0 &&
      [...deck.commanders, ...deck.main].every(({ name }) => pool.find(name)?.supported),
    ...(ruleset && { legal: shape.length + illegal.length + problems.unknown.length === 0 }),
    problems: [...shape, ...describeProblems(problems), ...illegal],
  };
}

/** How a deck breaks a ruleset's rules for decks. */
export function ruleProblems(deck: Deck, pool: CardPool, ruleset: Ruleset): string[] {
  // A stand-in has the types and the colour identity of a card that cannot be played.
  return legalityProblems(deck, CardPool.withStandIns(pool), ruleset.deck);
}

export function findProblems(entries: readonly DeckEntry[], pool: CardPool): CardProblems {
  const problems: CardProblems = { unknown: [], unsupported: [] };
  const seen = new Set<string>();
  for (const { name, line } of entries) {
    const found = pool.find(name);
    if (found?.supported) continue;
    const key = nameKey(found?.name ?? name);
    if (seen.has(key)) continue;
    seen.add(key);
    if (found) {
      const place = CardPool.source(pool, name)?.place;
      problems.unsupported.push({ name: found.name, line, unread: found.unread, place });
    } else {
      const near = problems.unknown.length < MAX_SEARCHES ? pool.near(name) : [];
      problems.unknown.push({ name, line, near });
    }
  }
  return problems;
}

/** A line for each card, in the order of the list. */
export function describeProblems({ unknown, unsupported }: CardProblems): string[] {
  const cards = [...unknown, ...unsupported].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return cards.map((card) => {
    const place = card.line === undefined ? '' : `line ${card.line}: `;
    return place + ('near' in card ? describeUnknown(card) : describeUnsupported(card));
  });
}

/** A cube can have a hundred unsupported cards, whose texts would bury the advice. */
function describeBriefly({ unknown, unsupported }: CardProblems): string[] {
  const lines = describeProblems({ unknown, unsupported: unsupported.slice(0, MAX_EXPLAINED) });
  const others = unsupported.slice(MAX_EXPLAINED).map(({ name }) => `"${name}"`);
  if (others.length === 0) return lines;
  return [...lines, `Also not supported: ${others.join(', ')}. "apnap deck check" says why.`];
}

/** What to say of an unknown name that starts with "A-", which is Arena's mark. */
export function describeRebalanced(name: string): string | undefined {
  if (!/^A-\p{L}/u.test(name)) return undefined;
  const paper = name.replace(/(^|\/ ?)A-/g, '$1');
  return (
    `"${name}" is a card that Arena has rebalanced for Alchemy, and has not been imported. ` +
    `Write "${paper}" for the paper card, which plays differently.`
  );
}

function describeUnknown({ name, near }: UnknownCard): string {
  const rebalanced = describeRebalanced(name);
  if (rebalanced) return rebalanced;
  const suggestions = near.map((other) => `"${other}"`).join(' or ');
  return `unknown card "${name}".${suggestions && ` Did you mean ${suggestions}?`}`;
}

function describeUnsupported({ name, unread, place }: UnsupportedCard): string {
  const title = `"${name}" is not supported. Not read${place ? ` in ${place}` : ''}:`;
  return [title, ...unread.flatMap(pointAt).map((line) => `  ${line}`)].join('\n');
}

function fixes({ unknown, unsupported }: CardProblems): string[] {
  const lines: string[] = [];
  if (unknown.length > 0) {
    lines.push(
      `Correct each unknown name, or ${GET_CARDS}. Start a line with // if it is not a card.`,
    );
  }
  if (unsupported.length > 0) {
    lines.push(
      'Replace or reword each card that is not supported, ' +
        'or add --stand-ins to play it without the abilities that were not read.',
    );
  }
  return lines;
}

/** A program can build a deck without the parser, so the counts are checked here too. */
function shapeProblems(deck: Deck): string[] {
  const lines: string[] = [];

  for (const { name, count } of deck.main) {
    if (!Number.isInteger(count) || count < 1) {
      lines.push(`"${name}" has the count ${count}. Give a whole number from 1.`);
    }
  }
  if (deck.main.length === 0) lines.push('The main deck has no cards. Add some.');
  if (countCards(deck.main) > MAX_DECK_CARDS) {
    lines.push(`The main deck has more than ${MAX_DECK_CARDS} cards, which is the limit.`);
  }
  return lines;
}
