import { basename } from 'node:path';
import { readListings } from '../../src/cards/node/read-card-file.ts';

let pool;

/** The full pool takes seconds to read, so the test files of one process share it. */
export function readCachedListings(path) {
  const isPool = basename(path) === 'oracle-pool.jsonl.gz';
  return isPool ? (pool ??= readListings(path)) : readListings(path);
}

export async function readCardFile(path) {
  return (await readCachedListings(path)).map(({ card }) => card);
}
