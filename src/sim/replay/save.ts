import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { writeWhole } from '../../cards/node/write-whole.ts';
import { checksumOf } from '../../engine/saves/envelope.ts';

/** Writes the whole replay or nothing, and returns its path. No other game gets the same name. */
export async function saveReplay(text: string, game: number, folder: string): Promise<string> {
  const path = join(folder, `game-${game}-${checksumOf(text)}.json`);
  await mkdir(folder, { recursive: true });
  await writeWhole(path, text);
  return path;
}
