/** `cards import` and `cards sync`, which differ only in where the cards come from. */
import { importedInUse, replacementsAmong } from '../../cards/bundled.ts';
import { mergeListings, type CardListing } from '../../cards/import/catalogue.ts';
import type { Skip } from '../../cards/import/scryfall.ts';
import { compileAll } from '../../cards/node/compile-all.ts';
import { readCardStream, readListings } from '../../cards/node/read-card-file.ts';
import {
  apiAddress,
  downloadCards,
  findBulkFile,
  type BulkFile,
} from '../../cards/node/scryfall-api.ts';
import { addToStore, cacheFolder, openStore, storePath } from '../../cards/node/store.ts';
import { withNotes } from '../inputs.ts';
import { Exit } from '../exit.ts';
import type { OutputOptions } from '../options.ts';
import { printError, type CommandOutput } from '../output.ts';
import { labelOf, readEach } from '../read-text.ts';
import { counted, indented, whole } from '../text.ts';

export interface ImportOptions extends OutputOptions {
  readonly replace?: boolean;
}

interface ImportedFile {
  listings: CardListing[];
  /** Why each record was passed over. */
  skipped: string[];
  synced?: string;
}

const MOST_SKIPS_SHOWN = 10;

export async function cardsImport(
  paths: string[],
  { replace }: ImportOptions,
): Promise<CommandOutput> {
  // A store that cannot be added to is reported before a long file is read.
  if (!replace) openStore(cacheFolder());
  const skipped: string[] = [];
  const skip: Skip = (problem) => void skipped.push(problem);
  const lists = await readEach(paths, (path) => {
    showStep(`Reading ${labelOf(path)}`);
    return path === '-'
      ? readCardStream(process.stdin, labelOf(path), skip)
      : readListings(path, skip).then((listings) => withNotes(listings, path));
  });
  return keep({ listings: merged(lists.flat()), skipped }, replace);
}

/** Hears of each step, and during a download of how far it has come. */
export type OnStep = (step: string, bytes?: { received: number; total?: number }) => void;

export async function cardsSync(
  { replace }: ImportOptions,
  onStep: OnStep = showStep,
): Promise<CommandOutput> {
  const store = replace ? undefined : openStore(cacheFolder());
  const file = await findBulkFile(apiAddress());
  if (store && file.updatedAt !== undefined && store.synced === stampOf(file)) {
    const json = { path: storePath(cacheFolder()), total: store.cards.length, changed: false };
    return { exit: Exit.Done, json, lines: [`The cards are up to date, as of ${file.updatedAt}.`] };
  }
  onStep(`Downloading ${file.url}`);
  const skipped: string[] = [];
  const listings = await downloadCards(
    file,
    (problem) => void skipped.push(problem),
    (received, total) => onStep('Downloading', { received, total }),
  );
  return keep({ listings, skipped, synced: stampOf(file) }, replace, onStep);
}

async function keep(
  { listings, skipped, synced }: ImportedFile,
  replace: boolean | undefined,
  onStep: OnStep = showStep,
): Promise<CommandOutput> {
  const all = await addToStore(cacheFolder(), listings, { replace, synced });

  onStep(`Compiling ${counted(listings.length, 'card')}`);
  const cards = importedInUse(all, openStore(cacheFolder())!.replacements()).map(
    ({ card }) => card,
  );
  const outcomes = await compileAll(
    cards,
    listings.map(({ card }) => card.name),
  );
  const supported = outcomes.filter(({ digest }) => digest !== null).length;

  const path = storePath(cacheFolder());
  const lines = [
    `Imported ${counted(listings.length, 'card')}, of which ${whole(supported)} can be played.`,
    `${path} now holds ${counted(all.length, 'card')}.`,
  ];
  const { replacing, unread } = replacementsAmong(listings);
  const [replaced, ignored] = [replacing, unread].map((some) =>
    some.map(({ card }) => card.name),
  ) as [string[], string[]];
  if (replaced.length > 0) lines.push(`These replace bundled cards: ${replaced.join('; ')}.`);
  if (ignored.length > 0) {
    lines.push(
      `These stay as they are bundled, since their new wording cannot be read: ${ignored.join('; ')}.`,
    );
  }
  if (skipped.length > 0) {
    lines.push(`Left out ${counted(skipped.length, 'record')} that could not be read:`);
    lines.push(...skipped.slice(0, MOST_SKIPS_SHOWN).map(indented));
  }
  const counts = { imported: listings.length, supported, total: all.length };
  return {
    exit: Exit.Done,
    json: { path, ...counts, changed: true, skipped, replaced, ignored },
    lines,
  };
}

/** Two bulk files may bear one date. */
function stampOf({ kind, updatedAt }: BulkFile): string | undefined {
  return updatedAt && `${kind} ${updatedAt}`;
}

function merged(listings: readonly CardListing[]): CardListing[] {
  return [...mergeListings(listings).values()];
}

function showStep(step: string, bytes?: object): void {
  if (process.stderr.isTTY && bytes === undefined) printError(`${step}...`);
}
