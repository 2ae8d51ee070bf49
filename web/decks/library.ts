/** The decks that ship with the package, and the user's. Every list is kept from its first letter. */
import type { DeckChange } from '../../src/table/decks/editing.ts';
import type { DeckText } from '../../src/table/shelf.ts';
import { askConsent } from '../app/consent.tsx';
import { readFile } from '../app/files.ts';
import { host, ready } from '../app/host.ts';
import { notify } from '../app/notices.tsx';
import { storedList, type Kept } from '../app/store.ts';

export interface OwnDeck extends DeckText {
  /** The format whose legal cards it is checked against. */
  legalIn?: string;
}

export type KeptDeck = Kept<OwnDeck>;

const MOST_MEGABYTES = 2;
const UNNAMED = 'New deck';

function decksOf(files: Record<string, string>): KeptDeck[] {
  return Object.entries(files).map(([path, text]) => {
    const title = /^\/\/ Name: (.+)$/m.exec(text) ?? /^Commander\n1 (.+)$/m.exec(text);
    return { id: `bundled-${path.split('/').at(-1)}`, name: title![1]!, text };
  });
}

export const BUNDLED_DECKS = decksOf(
  import.meta.glob('../../data/decks/*.txt', { query: '?raw', import: 'default', eager: true }),
);

export const COMMANDER_DECKS = decksOf(
  import.meta.glob('../../data/decks/commander/*.txt', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
);

export const ownDecks = storedList<OwnDeck>('deck');

export function allDecks(): KeptDeck[] {
  return [...BUNDLED_DECKS, ...COMMANDER_DECKS, ...ownDecks.all()];
}

export function bundledFor(isCommander: boolean): KeptDeck[] {
  return isCommander ? COMMANDER_DECKS : BUNDLED_DECKS;
}

/** The deck of this id, or else the bundled one that a seat begins with. */
export function deckAt(id: string | undefined, seat: number, isCommander: boolean): KeptDeck {
  const bundled = bundledFor(isCommander);
  const chosen = [...bundled, ...ownDecks.all()].find((deck) => deck.id === id);
  return chosen ?? bundled[seat % bundled.length]!;
}

/** The name, with a number if a deck has it already. */
export function freeName(wanted: string): string {
  const taken = new Set(allDecks().map(({ name }) => name));
  let name = wanted;
  for (let number = 2; taken.has(name); number++) name = `${wanted} ${number}`;
  return name;
}

/** A deck that has no name yet takes the one that its list gives. */
export function setText(id: string, text: string): void {
  const isUnnamed = (): boolean => /^New deck( \d+)?$/.test(ownDecks.find(id)?.name ?? '');
  ownDecks.change(id, { text });
  if (!isUnnamed()) return;
  ready
    .then(() => host.decks.titleOf(text))
    .then(
      (title) => title && isUnnamed() && ownDecks.change(id, { name: freeName(title) }),
      notify,
    );
}

/** A list that is kept already is not kept twice. */
export function addDeck(text = '', name = UNNAMED): KeptDeck {
  const deck =
    ownDecks.all().find((one) => one.text === text && (text !== '' || one.name.startsWith(name))) ??
    ownDecks.add({ name: freeName(name), text });
  setText(deck.id, text);
  return deck;
}

export function copyDeck(deck: OwnDeck): KeptDeck {
  return ownDecks.add({ ...deck, name: freeName(deck.name) });
}

export async function addDeckFile(file: File): Promise<KeptDeck> {
  const text = await readFile(file, MOST_MEGABYTES);
  await ready;
  return addDeck(text, (await host.decks.titleOf(text)) ?? file.name.replace(/\.\w+$/, ''));
}

/** Resolves to whether it was deleted. */
export async function deleteDeck({ id, name, text }: KeptDeck): Promise<boolean> {
  const warning = { title: `Delete the deck "${name}"?`, loss: 'It cannot be brought back.' };
  const isAgreed =
    text.trim() === '' || (await askConsent({ ...warning, deed: 'Delete the deck' }));
  if (isAgreed) ownDecks.remove(id);
  return isAgreed;
}

let editing: Promise<unknown> = ready;

/** Edits are made one after another, each on the text that the last one left. */
export function inTurn(edit: () => Promise<void>): void {
  editing = editing.then(edit).catch(notify);
}

export function changeDeck(id: string, changes: DeckChange[]): void {
  inTurn(async () => setText(id, await host.decks.edit(ownDecks.find(id)?.text ?? '', changes)));
}
