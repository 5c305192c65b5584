import { commandOf, type Message, messagesIn, sqlOf } from "./wire.ts";

const STATEMENT = /\b(un)?listen\s*(?:"((?:[^"]|"")+)"|([\p{L}\p{N}_$]+)|\*)/giu;

interface Change {
  listens: boolean;
  /** Absent for `UNLISTEN *`. */
  channel: string | undefined;
}

/** Which connections listen on which channels. Postgres cannot tell, as it sees one session. */
export class Listeners {
  readonly #byChannel = new Map<string, Set<number>>();
  #uncommitted: Change[] = [];

  of(channel: string): Iterable<number> {
    return this.#byChannel.get(channel) ?? [];
  }

  /** Notes the LISTEN and UNLISTEN statements that ran. Like Postgres, it forgets those of a failed transaction. */
  observe(request: Uint8Array, reply: Message[]): void {
    const commands = reply.map(commandOf);
    if (commands.includes("LISTEN") || commands.includes("UNLISTEN")) {
      const sql = messagesIn(request).map(sqlOf).join(";");
      for (const [, un, quoted, bare] of sql.matchAll(STATEMENT)) {
        this.#uncommitted.push({ listens: !un, channel: quoted?.replaceAll('""', '"') ?? bare?.toLowerCase() });
      }
    }
    if (commands.includes("ROLLBACK") || reply.some(({ type }) => type === "E")) this.#uncommitted = [];
  }

  /** Applies what `connection` did in its transaction. Returns the channels it left that others still listen on. */
  commit(connection: number): string[] {
    const left: string[] = [];
    for (const { listens, channel } of this.#uncommitted.splice(0)) {
      for (const name of channel === undefined ? this.#byChannel.keys() : [channel]) {
        const connections = this.#byChannel.get(name) ?? new Set();
        this.#byChannel.set(name, connections);
        if (listens) connections.add(connection);
        else connections.delete(connection);
        if (!listens && connections.size > 0) left.push(name);
      }
    }
    return left;
  }

  remove(connection: number): void {
    for (const connections of this.#byChannel.values()) connections.delete(connection);
  }
}
