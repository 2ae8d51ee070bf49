/** Version 0.1.0 stored three large objects. They are taken apart into records as the page opens. */
import type { Draft } from '../../src/table/lab/workshop.ts';
import type { SeatRequest } from '../../src/table/play/arrangement.ts';
import type { DeckText } from '../../src/table/shelf.ts';
import { allDecks, freeName, ownDecks } from '../decks/library.ts';
import { events } from '../limited/events.ts';
import { plan, TABLES } from '../screens/plan.ts';
import { ownCards, settings, type Settings } from './settings.ts';
import { newId } from './store.ts';

type OldSettings = Partial<Settings & { decks: DeckText[]; drafts: Draft[] }>;

/** Each of these returns whether all was stored. What is there already is not stored twice. */
function moveSettings({ decks = [], drafts = [], ...tastes }: OldSettings): boolean {
  const isKept = (item: object, list: object[]): boolean =>
    list.some((kept) => JSON.stringify({ ...kept, id: undefined }) === JSON.stringify(item));
  const [keptDecks, keptCards] = [ownDecks.all(), ownCards.all()];
  return [
    settings.set(tastes),
    ...decks.map((deck) => isKept(deck, keptDecks) || ownDecks.put({ ...deck, id: newId() })),
    ...drafts.map((card) => isKept(card, keptCards) || ownCards.put({ ...card, id: newId() })),
  ].every(Boolean);
}

/** A list that was pasted on a seat and not kept becomes a deck. */
function movePlan(old: { table: number; seats: SeatRequest[]; seed: string }): boolean {
  let isStored = true;
  const ids = old.seats.map(({ deck }) => {
    const known = allDecks().find(({ text }) => text === deck.text);
    if (known !== undefined || deck.text.trim() === '') return known?.id ?? '';
    const id = newId();
    isStored &&= ownDecks.put({ id, name: freeName(deck.name), text: deck.text });
    return id;
  });
  const players = old.seats.map(({ name, bot }) => ({ name, bot }));
  const table = TABLES.filter(({ bestOf }) => bestOf === 1)[old.table]!;
  const decks = table.isCommander ? { commanderDecks: ids } : { duelDecks: ids };
  return plan.set({ table: table.title, players, seed: old.seed, ...decks }) && isStored;
}

/** Its pool is opened from the seed when it is first looked at. */
function moveSealed({ seed, counts }: { seed: number; counts: Record<string, number> }): boolean {
  return events.put({ id: `0-${seed}`, kind: 'sealed', set: 'ecl', seed, counts });
}

const MOVES: Record<string, (state: never) => boolean> = {
  'apnap-settings': moveSettings,
  'apnap-plan': movePlan,
  'apnap-sealed': moveSealed,
};

export function migrateStore(): void {
  for (const [key, move] of Object.entries(MOVES)) {
    const text = localStorage.getItem(key);
    if (text === null) continue;
    try {
      const { state } = JSON.parse(text) as { state: never };
      if (move(state)) localStorage.removeItem(key);
    } catch {
      // What cannot be read stays where it is.
    }
  }
}
