/** What is wrong with a deck, card by card, with the changes that would put it right. */
import { nameKey, type CardPool } from '../../cards/index.ts';
import { describeProblems, findProblems, type CardProblems } from '../../cards/resolve.ts';
import type { Deck } from '../../model/deck.ts';
import { listed } from '../draw/words.ts';
import { SECTIONS, type DeckChange } from './editing.ts';

export interface Fix {
  label: string;
  changes: DeckChange[];
}

export interface CardIssue {
  name: string;
  /** Its copies in the whole list. */
  count: number;
  kind: 'unknown' | 'unsupported' | 'illegal';
  text: string;
  fixes: Fix[];
}

const MOST_NAMES = 5;

/** The changes that take every copy of a card out of a deck, the sideboard's first. */
function removalsOf(deck: Deck, pool: CardPool, card: string): DeckChange[] {
  const keyOf = (name: string): string => nameKey(pool.fullName(name) ?? name);
  return SECTIONS.toReversed().flatMap((section) =>
    deck[section]
      .filter(({ name }) => keyOf(name) === keyOf(card))
      .map(({ name, count }) => ({ section, name, by: -count })),
  );
}

function copiesIn(removals: readonly DeckChange[]): number {
  return removals.reduce((sum, { by }) => sum - by, 0);
}

function cutTo(limit: number, removals: readonly DeckChange[]): Fix {
  let excess = copiesIn(removals) - limit;
  const changes = removals.map((removal) => {
    const taken = Math.min(excess, -removal.by);
    excess -= taken;
    return { ...removal, by: -taken };
  });
  return { label: limit === 0 ? 'Remove' : `Cut to ${limit}`, changes };
}

function replaceWith(name: string, removals: readonly DeckChange[]): Fix {
  const additions = removals.map(({ section, by }) => ({ section, name, by: -by }));
  return { label: `Use ${name}`, changes: [...removals, ...additions] };
}

function problemsOf(deck: Deck, pool: CardPool): CardProblems {
  return findProblems(
    SECTIONS.flatMap((section) => deck[section]),
    pool,
  );
}

/** The deck check's sentences, less those that `unplayableCards` tells better. */
export function withoutUnplayable(
  sentences: readonly string[],
  deck: Deck,
  pool: CardPool,
): string[] {
  const told = new Set(describeProblems(problemsOf(deck, pool)));
  return sentences.filter((sentence) => !told.has(sentence));
}

/** The library's advice is for the command line. */
export function inTablesWords(message: string): string {
  return message
    .replace(/Run "apnap cards sync"[^.]*/, 'Use "Get all cards"')
    .replace(
      /add (its card|it|them) with "apnap cards sync"( or --cards FILE)?/,
      'use "Get all cards"',
    );
}

/** The cards that cannot be played. */
export function unplayableCards(deck: Deck, pool: CardPool): CardIssue[] {
  const { unknown, unsupported } = problemsOf(deck, pool);
  return [...unknown, ...unsupported].map((card) => {
    const { name, line } = card;
    const removals = removalsOf(deck, pool, name);
    const issue = { name, count: copiesIn(removals) };
    const remove = cutTo(0, removals);
    if ('near' in card) {
      const fixes = [...card.near.map((near) => replaceWith(near, removals)), remove];
      return { ...issue, kind: 'unknown', text: `Unknown card, on line ${line}.`, fixes };
    }
    const text = `Not supported: "${card.unread[0]!.line}"`;
    return { ...issue, kind: 'unsupported', text, fixes: [remove] };
  });
}

/** A sentence of the deck check as an issue of the card that it begins with, if there is one. */
export function illegalCard(sentence: string, deck: Deck, pool: CardPool): CardIssue | undefined {
  const [, name, rest] = /^"(.+)" ((?:is|has|cannot) .+)$/.exec(sentence) ?? [];
  if (name === undefined || rest === undefined) return undefined;
  const removals = removalsOf(deck, pool, name);
  const limit = /restricted/.test(rest) ? 1 : Number(/limit is (\d+)/.exec(rest)?.[1] ?? 0);
  const fixes = [cutTo(limit, removals)];
  return { name, count: copiesIn(removals), kind: 'illegal', text: `It ${rest}`, fixes };
}

export function someOf(cards: readonly { name: string }[]): string {
  const names = cards.slice(0, MOST_NAMES).map(({ name }) => `"${name}"`);
  return listed(
    cards.length > MOST_NAMES ? [...names, `${cards.length - MOST_NAMES} more`] : names,
  );
}

export function describeUnplayable(name: string, { unknown, unsupported }: CardProblems): string {
  const sentences = [
    `${name} cannot be played.`,
    unknown.length > 0 &&
      `Unknown: ${someOf(unknown)}. Check the spelling, or use "Get all cards".`,
    unsupported.length > 0 && `Not supported: ${someOf(unsupported)}.`,
  ];
  return sentences.filter(Boolean).join(' ');
}
