import { createReadStream } from 'node:fs';
import { Readable, pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError } from '../../model/errors.ts';
import { parseCardFile } from '../import/card-file.ts';
import type { CardListing } from '../import/catalogue.ts';
import { MAX_FILE_BYTES } from '../import/limits.ts';
import { peek } from '../import/peek.ts';
import type { Skip } from '../import/scryfall.ts';
import { explainFileError } from './file-errors.ts';

const CHUNK_BYTES = 1 << 18;

/** Reads Scryfall JSON or JSON Lines, MTGJSON or a YAML list of custom cards, gzipped or not. */
export function readListings(path: string, skip?: Skip): Promise<CardListing[]> {
  return readCardStream(createReadStream(path, { highWaterMark: CHUNK_BYTES }), path, skip);
}

/** `label` names the stream in messages. The stream is closed afterwards. */
export async function readCardStream(
  stream: Readable,
  label: string,
  skip?: Skip,
): Promise<CardListing[]> {
  try {
    return await parseCardFile(unpacked(stream, label), label, skip);
  } finally {
    stream.destroy();
  }
}

async function* unpacked(stream: Readable, label: string): AsyncIterable<Uint8Array> {
  let size = 0;
  try {
    const { head, chunks } = await peek(stream, 2);
    const gzipped = head[0] === 0x1f && head[1] === 0x8b;
    for await (const chunk of gzipped ? gunzipped(chunks) : chunks) {
      size += chunk.length;
      if (size > MAX_FILE_BYTES) throw new Error('it holds more than the limit of 10 GB. Split it');
      yield chunk;
    }
  } catch (error) {
    throw error instanceof InputError ? error : explainFileError(label, error);
  }
}

function gunzipped(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  // An error reaches whoever reads the result.
  return pipeline(Readable.from(chunks), createGunzip({ chunkSize: CHUNK_BYTES }), () => undefined);
}
