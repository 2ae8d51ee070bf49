/**
 * The pipe to the Python package. The engine greets with a line that gives its versions. Then each
 * request is a line of JSON, and each reply is two 32-bit lengths, arrays' raw bytes, and JSON.
 */
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { IllegalActionError, InputError } from '../../model/errors.ts';
import { LAYOUT } from '../observation/layout.ts';
import { Host, type Loader, type Reply } from './host.ts';

/** Of the requests and replies. python/src/apnap/_engine.py names the one that it speaks. */
const PIPE_VERSION = 2;

/** Runs until the input ends, which it does when the Python process goes, in whatever way. */
export async function runPipe(
  input: Readable,
  output: Writable,
  loader: Loader,
  release: string,
): Promise<void> {
  const host = new Host(loader);
  output.write(`apnap-env ${PIPE_VERSION} ${LAYOUT.version} ${release}\n`);
  for await (const line of createInterface({ input })) {
    await send(output, await host.answer(line).catch(failure));
  }
}

function failure(error: unknown): Reply {
  if (error instanceof IllegalActionError) {
    return { json: { error: 'illegal', message: error.message } };
  }
  if (error instanceof InputError) return { json: { error: 'input', message: error.message } };
  const message = (error instanceof Error && error.stack) || String(error);
  return { json: { error: 'fault', message } };
}

/** Resolves once the arrays may be written over. */
function send(output: Writable, { json, arrays = [] }: Reply): Promise<unknown> {
  const text = Buffer.from(JSON.stringify(json));
  const parts = arrays.map((array) =>
    Buffer.from(array.buffer, array.byteOffset, array.byteLength),
  );
  const size = parts.reduce((sum, part) => sum + part.length, 0);
  const lengths = Buffer.from(Uint32Array.of(size, text.length).buffer);
  return new Promise((resolve) => {
    output.cork();
    output.write(lengths);
    for (const part of parts) output.write(part);
    output.write(text, resolve);
    output.uncork();
  });
}
