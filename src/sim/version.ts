import { createHash } from 'node:crypto';
import { readFileSync, readdirSync } from 'node:fs';
import manifest from '../../package.json' with { type: 'json' };

/** The release, and a hash of the built code: two builds of one release may play differently. */
export function engineVersion(): string {
  const folder = new URL('./', import.meta.url);
  const hash = createHash('sha256');
  for (const file of readdirSync(folder).sort()) {
    if (file.endsWith('.js')) hash.update(readFileSync(new URL(file, folder)));
  }
  return `${manifest.version}+${hash.digest('hex').slice(0, 8)}`;
}
