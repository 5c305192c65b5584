export type ToThread =
  | { kind: "request"; connection: number; bytes: Uint8Array }
  | { kind: "disconnect"; connection: number }
  | { kind: "stop" };

export type FromThread =
  { kind: "ready" } | { kind: "reply"; connection: number; bytes: Uint8Array } | { kind: "failed"; reason: string };

/** Joins `parts` in memory of their own. `Buffer.concat` may use a shared pool, which cannot move to another thread. */
export function transferable(parts: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}
