export interface Peeked {
  /** At least the bytes that were asked for, unless the source is shorter. */
  head: Uint8Array;
  /** The whole source, from its first byte. */
  chunks: AsyncIterable<Uint8Array>;
}

/** Looks at the start of a stream without using it up. The caller closes the source. */
export async function peek(source: AsyncIterable<Uint8Array>, size: number): Promise<Peeked> {
  const iterator = source[Symbol.asyncIterator]();
  const taken: Uint8Array[] = [];
  for (let length = 0; length < size;) {
    const next = await iterator.next();
    if (next.done) break;
    taken.push(next.value);
    length += next.value.length;
  }
  async function* chunks(): AsyncIterable<Uint8Array> {
    yield* taken;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return {
    head: new Uint8Array(await new Blob(taken.map((chunk) => chunk.slice())).arrayBuffer()),
    chunks: chunks(),
  };
}
