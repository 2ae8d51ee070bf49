import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, test } from 'vitest';

const SHARED = fileURLToPath(new URL('../../../shared/', import.meta.url));

/** The absolute path of a file in ../shared, such as `data/cards/ecl.cards.json`. */
export function sharedPath(...parts: string[]): string {
  return join(SHARED, ...parts);
}

/**
 * A suite on the public data in ../shared. The body runs only when the data is there, so it may
 * read files to make its tests. Without the data the suite is skipped, and in CI it fails.
 */
export function describeShared(title: string, body: () => void): void {
  if (existsSync(sharedPath('data'))) {
    describe(title, body);
    return;
  }
  test(title, (context) => {
    const message = 'needs the data in ../shared, which is absent';
    if (process.env.CI) throw new Error(`This test ${message}. CI must provide it.`);
    console.warn(`Skipped "${title}": it ${message}.`);
    context.skip(message);
  });
}
