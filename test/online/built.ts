import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { buildPackage } from '../cli/package.ts';

/** The package, with an empty page in place of the site. */
export async function buildHost() {
  const built = await buildPackage();
  mkdirSync(join(built.folder, 'dist/table'));
  built.write('dist/table/index.html', '<html>');
  return built;
}
