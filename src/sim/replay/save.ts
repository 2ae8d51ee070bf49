import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { checksumOf, makeReplay, type Replay } from './format.ts';

/** Writes the whole file or nothing, and returns its path. No other game gets the same name. */
export async function saveReplay(replay: Replay, folder: string): Promise<string> {
  const path = join(folder, `game-${replay.game}-${checksumOf(replay).slice(0, 8)}.json`);
  const draft = `${path}.${process.pid}.tmp`;
  await mkdir(folder, { recursive: true });
  try {
    await writeFile(draft, makeReplay(replay), { flush: true });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
  return path;
}
