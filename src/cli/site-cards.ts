/** The imported cards, as the table's page fetches and updates them. */
import { statSync } from 'node:fs';
import { cacheFolder, openStore, readReplacements, storePath } from '../cards/node/store.ts';
import type { OracleCard } from '../model/definition/index.ts';
import { InputError } from '../model/errors.ts';
import type { ImagesByFace, SyncNews } from '../table/imported.ts';
import { printError } from './output.ts';

const MILLISECONDS_BETWEEN_REPORTS = 100;

let isSyncing = false;

/** Each page and each of its workers asks for the cards, and reading them takes a second. */
let served: { stamp: string; cards: string; images: string } | undefined;

function readStore(): NonNullable<typeof served> {
  const file = statSync(storePath(cacheFolder()), { throwIfNoEntry: false });
  const stamp = [file?.ino, file?.size, file?.mtimeMs].join();
  if (served?.stamp === stamp) return served;
  const listings = openStore(cacheFolder())?.listings() ?? [];
  const cards = listings.map(({ images: _images, ...listing }) => listing);
  const faces = listings.flatMap(({ images = [] }) => images);
  const images: ImagesByFace = faces.map(({ name, ...addresses }) => [name, addresses]);
  served = { stamp, cards: JSON.stringify(cards), images: JSON.stringify(images) };
  return served;
}

export function importedCards(): string {
  return readStore().cards;
}

export async function replacingCards(): Promise<OracleCard[]> {
  return (await readReplacements(cacheFolder(), printError)).map(({ card }) => card);
}

export function importedImages(): string {
  return readStore().images;
}

/** `apnap cards sync`. It goes on to its end if the page is closed. */
export async function syncCards(report: (news: SyncNews) => void): Promise<void> {
  if (isSyncing) throw new InputError('The cards are being fetched already. Wait for that to end.');
  isSyncing = true;
  let reported = -Infinity;
  try {
    const { cardsSync } = await import('./commands/cards-import.ts');
    const { lines } = await cardsSync({}, (step, bytes) => {
      if (bytes === undefined) report({ step });
      else if (performance.now() - reported >= MILLISECONDS_BETWEEN_REPORTS) {
        reported = performance.now();
        report({ step, ...bytes });
      }
    });
    report({ summary: lines[0]! });
  } finally {
    isSyncing = false;
  }
}
