/** Scryfall's bulk data, as https://scryfall.com/docs/api describes it. */
import { Readable } from 'node:stream';
import * as v from 'valibot';
import manifest from '../../../package.json' with { type: 'json' };
import { InputError } from '../../model/errors.ts';
import type { CardListing } from '../import/catalogue.ts';
import type { Skip } from '../import/scryfall.ts';
import { readCardStream } from './read-card-file.ts';

const API = 'https://api.scryfall.com';

/** Scryfall refuses a request that lacks either header. */
const HEADERS = {
  'User-Agent': `apnap/${manifest.version}`,
  Accept: 'application/json;q=0.9,*/*;q=0.8',
};

/** How long Scryfall turns a client away after a 429. It forbids retrying through that. */
const PENALTY_SECONDS = 30;
const ANSWER_SECONDS = 30;

const USE_IMPORT =
  'download "Default Cards" from https://scryfall.com/docs/api/bulk-data, ' +
  'and run "apnap cards import FILE"';

const address = v.pipe(v.string(), v.regex(/^https?:\/\//));

/** Scryfall gives gzipped JSON Lines. A mirror may still give the older JSON array. */
const bulkSchema = v.object({
  updated_at: v.optional(v.string()),
  jsonl_download_uri: v.nullish(address),
  download_uri: v.nullish(address),
});

export interface BulkFile {
  kind: string;
  url: string;
  updatedAt: string | undefined;
}

export function apiAddress(): string {
  return process.env.APNAP_SCRYFALL_API || API;
}

/**
 * Asks where today's file of Default Cards is. It has every printing, and so each set's rarities and
 * the names that cards bear online. A mirror may have only the Oracle Cards, with one printing each.
 */
export async function findBulkFile(api: string, kind = 'default-cards'): Promise<BulkFile> {
  if (!v.is(address, api)) {
    throw new InputError(
      `APNAP_SCRYFALL_API is "${String(api)}". Give an http(s) address, or unset it.`,
    );
  }
  const url = `${api.replace(/\/+$/, '')}/bulk-data/${kind}`;
  const response = await send(url, AbortSignal.timeout(ANSWER_SECONDS * 1000));
  if (response.status === 404 && kind === 'default-cards') {
    await response.body?.cancel().catch(() => undefined);
    return findBulkFile(api, 'oracle-cards');
  }
  await refuseFailure(url, response);
  const bulk = v.safeParse(bulkSchema, await response.json().catch(() => undefined));
  const fileUrl = bulk.success && (bulk.output.jsonl_download_uri ?? bulk.output.download_uri);
  if (!fileUrl) throw failure(url, 'the answer does not say where the cards are', 'Try again');
  return { kind, url: fileUrl, updatedAt: bulk.output.updated_at };
}

/** `onBytes` hears how many have come, and of how many if the server says. */
export async function downloadCards(
  { url }: BulkFile,
  skip: Skip,
  onBytes?: (received: number, total?: number) => void,
): Promise<CardListing[]> {
  const stalled = new AbortController();
  const timer = setTimeout(() => stalled.abort(), ANSWER_SECONDS * 1000);
  async function* received({ body, headers }: Response): AsyncIterable<Uint8Array> {
    // A body that is unpacked on its way here is longer than the header says.
    const length = headers.has('Content-Encoding') ? 0 : Number(headers.get('Content-Length'));
    let bytes = 0;
    try {
      for await (const chunk of body ?? []) {
        timer.refresh();
        bytes += (chunk as Uint8Array).length;
        onBytes?.(bytes, length || undefined);
        yield chunk as Uint8Array;
      }
    } catch {
      throw failure(url, 'the connection was cut before the file was whole', 'Try again');
    }
  }
  try {
    const response = await send(url, stalled.signal);
    await refuseFailure(url, response);
    return await readCardStream(Readable.from(received(response)), url, skip);
  } finally {
    clearTimeout(timer);
    stalled.abort();
  }
}

function send(url: string, signal: AbortSignal): Promise<Response> {
  return fetch(url, { headers: HEADERS, signal }).catch((error: Error) => {
    const { code, message } = (error.cause ?? error) as NodeJS.ErrnoException;
    const cause = signal.aborted ? `no answer in ${ANSWER_SECONDS} seconds` : (code ?? message);
    throw failure(url, `it could not be reached (${cause})`, 'Check the connection');
  });
}

async function refuseFailure(url: string, response: Response): Promise<void> {
  if (response.ok) return;
  await response.body?.cancel().catch(() => undefined);
  if (response.status === 429) {
    const seconds = /^\d+$/.exec(response.headers.get('Retry-After') ?? '')?.[0] ?? PENALTY_SECONDS;
    const cause = 'there have been too many requests (HTTP 429)';
    throw failure(url, cause, `Try again in ${seconds} seconds`);
  }
  throw failure(url, `the server answered with HTTP ${response.status}`, 'Try again later');
}

function failure(url: string, cause: string, fix: string): InputError {
  return new InputError(`${url}: ${cause}. ${fix}, or ${USE_IMPORT}.`);
}
