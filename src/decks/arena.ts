import { nameKey } from '../cards/names.ts';
import { CardPool } from '../cards/pool.ts';
import type { DeckEntry } from '../model/deck.ts';
import { contains } from '../model/definition/walk.ts';
import type { ParsedDeck } from './parse.ts';

export interface ArenaDeckOptions {
  /** The names of these cards are spelled as Arena has them. Others stay as they were typed. */
  cards?: CardPool;
}

/** The deck as text that Arena imports. Entries for one card are added up. */
export function makeArenaDeck(deck: ParsedDeck, { cards }: ArenaDeckOptions = {}): string {
  const companions = (deck.companions ?? []).map((name) => ({ name, count: 1 }));
  const sections: [string, string[]][] = [
    ['About', deck.name ? [`Name ${oneLine(deck.name)}`] : []],
    ['Commander', rowsOf(deck.commanders, cards)],
    ['Companion', rowsOf(companions, cards)],
    ['Deck', rowsOf(deck.main, cards)],
    ['Sideboard', rowsOf(deck.sideboard, cards)],
  ];
  return sections
    .filter(([heading, rows]) => rows.length > 0 || heading === 'Deck')
    .map(([heading, rows]) => `${[heading, ...rows].join('\n')}\n`)
    .join('\n');
}

function rowsOf(entries: readonly DeckEntry[], cards: CardPool | undefined): string[] {
  const totals = new Map<string, DeckEntry>();
  for (const entry of entries) {
    const name = oneLine(arenaName(entry.name, cards));
    const earlier = totals.get(nameKey(name)) ?? { name, count: 0 };
    totals.set(nameKey(name), { ...earlier, count: earlier.count + entry.count });
  }
  return [...totals.values()].map(({ name, count }) => `${count} ${name}`);
}

/** Arena names a split card by both halves, with three slashes for aftermath, and any other card by its front face. */
function arenaName(typed: string, cards: CardPool | undefined): string {
  const card = cards && CardPool.source(cards, typed);
  if (!card) return typed;
  const body = card.load();
  if (body.layout !== 'split' && body.layout !== 'room') return card.faceNames[0] ?? card.name;
  const hasAftermath =
    'faces' in body
      ? contains(body.faces, ({ label }) => label === 'aftermath')
      : body.card_faces?.some(({ oracle_text: text = '' }) => /^Aftermath\b/m.test(text));
  return hasAftermath ? card.faceNames.join(' /// ') : card.name;
}

function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
