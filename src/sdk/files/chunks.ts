export type Chunks = AsyncIterable<Uint8Array>;

export function joined(chunks: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, offset);
    offset += chunk.length;
  }
  return bytes;
}

/** All the bytes, or undefined as soon as there are more than `maxBytes`. */
export async function collect(chunks: Chunks, maxBytes: number): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const read: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > maxBytes) return undefined;
    read.push(chunk);
  }
  return joined(read);
}

/** The first bytes, and all the chunks with those still in them. */
export async function peek(chunks: Chunks, length: number): Promise<{ head: Uint8Array; all: Chunks }> {
  const iterator = chunks[Symbol.asyncIterator]();
  const read: Uint8Array[] = [];
  for (let size = 0; size < length; ) {
    const { done, value } = await iterator.next();
    if (done) break;
    read.push(value);
    size += value.length;
  }
  async function* all(): AsyncGenerator<Uint8Array> {
    yield* read;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return { head: joined(read).subarray(0, length), all: all() };
}

/** The same bytes in chunks of `length` or more, but for the last. */
export async function* atLeast(length: number, chunks: Chunks): AsyncGenerator<Uint8Array> {
  let held: Uint8Array = new Uint8Array();
  for await (const chunk of chunks) {
    held = held.length > 0 ? joined([held, chunk]) : chunk;
    if (held.length < length) continue;
    yield held;
    held = new Uint8Array();
  }
  if (held.length > 0) yield held;
}
