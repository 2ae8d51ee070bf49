import { makeArenaDeck } from '../../decks/index.ts';
import { Exit } from '../exit.ts';
import { readDeck, readPool } from '../inputs.ts';
import type { CardOptions } from '../options.ts';
import type { CommandOutput } from '../output.ts';
import { labelOf } from '../read-text.ts';

export async function deckExport(path: string, options: CardOptions): Promise<CommandOutput> {
  const deck = await readDeck(path);
  // A deck with no title is named after its file, and standard input is no name.
  const named = deck.name === labelOf(path) ? { ...deck, name: undefined } : deck;
  const text = makeArenaDeck(named, { cards: await readPool(options) });
  return { exit: Exit.Done, json: { text }, lines: [text.trimEnd()] };
}
