import type { PGlite } from "@electric-sql/pglite";
import { Listeners } from "./listeners.ts";
import { channelOf, errorResponse, isIdle, type Message, messagesIn, query, READY_AND_IDLE, SYNC } from "./wire.ts";

type Send = (connection: number, parts: Uint8Array[]) => void;

interface Turn {
  /** Absent for the database's own work. */
  connection?: number;
  isRequest?: boolean;
  run(): Promise<void>;
}

const MAX_IDLE_TRANSACTION_MS = 30_000;
const LOCK_NOT_AVAILABLE = "55P03";
const STALLED = errorResponse(
  LOCK_NOT_AVAILABLE,
  `The embedded database runs one transaction at a time, and one has been idle for ${MAX_IDLE_TRANSACTION_MS / 1000} ` +
    "seconds. Is it waiting for a query on another connection?",
);

/** Gives many connections turns on PGlite's one session. A connection keeps it until its transaction is over. */
export class SharedSession {
  readonly #postgres: PGlite;
  readonly #send: Send;
  readonly #listeners = new Listeners();
  #waiting: Turn[] = [];
  #owner: number | undefined;
  #running = false;
  #stallTimer: NodeJS.Timeout | undefined;

  constructor(postgres: PGlite, send: Send) {
    this.#postgres = postgres;
    this.#send = send;
  }

  request(connection: number, bytes: Uint8Array): void {
    this.#enqueue({ connection, isRequest: true, run: () => this.#answer(connection, bytes) });
  }

  disconnect(connection: number): void {
    this.#listeners.remove(connection);
    this.#waiting = this.#waiting.filter((turn) => turn.connection !== connection);
    this.#enqueue({ connection, run: () => this.#abandon(connection) });
  }

  /** Runs `work` between transactions. */
  whenFree(work: () => Promise<void>): void {
    this.#enqueue({ run: work });
  }

  #enqueue(turn: Turn): void {
    this.#waiting.push(turn);
    // A rejection is left unhandled on purpose: it ends the thread, and Postgres then recovers from its log.
    if (!this.#running) void this.#takeTurns();
  }

  async #takeTurns(): Promise<void> {
    this.#running = true;
    for (let turn = this.#nextTurn(); turn; turn = this.#nextTurn()) {
      clearTimeout(this.#stallTimer);
      this.#stallTimer = undefined;
      await turn.run();
    }
    this.#running = false;
    if (this.#waiting.length > 0) this.#stallTimer ??= setTimeout(() => this.#refuseWaiting(), MAX_IDLE_TRANSACTION_MS);
  }

  #nextTurn(): Turn | undefined {
    const index = this.#waiting.findIndex(({ connection }) => this.#owner === undefined || connection === this.#owner);
    return index < 0 ? undefined : this.#waiting.splice(index, 1)[0];
  }

  async #answer(connection: number, request: Uint8Array): Promise<void> {
    const reply = await this.#execute(request);
    const last = reply.at(-1);
    this.#owner = last && isIdle(last) ? undefined : connection;
    this.#listeners.observe(request, reply);
    if (this.#owner === undefined) {
      for (const channel of this.#listeners.commit(connection)) {
        await this.#execute(query(`listen "${channel.replaceAll('"', '""')}"`));
      }
    }
    const own: Uint8Array[] = [];
    for (const message of reply) {
      const channel = channelOf(message);
      if (channel === undefined) own.push(message.bytes);
      else for (const listener of this.#listeners.of(channel)) this.#send(listener, [message.bytes]);
    }
    this.#send(connection, own);
  }

  async #abandon(connection: number): Promise<void> {
    // Sync alone would commit a half-read statement; after an error, Postgres skips all that comes before a Sync.
    for (const request of [query("rollback"), SYNC, query("rollback")]) {
      if (this.#owner === connection) await this.#answer(connection, request);
    }
  }

  /** Turns a deadlock into an error. */
  #refuseWaiting(): void {
    this.#stallTimer = undefined;
    for (const { connection, isRequest } of this.#waiting) {
      if (isRequest && connection !== undefined) this.#send(connection, [STALLED, READY_AND_IDLE]);
    }
    this.#waiting = this.#waiting.filter(({ isRequest }) => !isRequest);
  }

  async #execute(request: Uint8Array): Promise<Message[]> {
    const chunks: Uint8Array[] = [];
    // Each chunk is a view of memory that Postgres is about to reuse.
    const onRawData = (chunk: Uint8Array): number => chunks.push(chunk.slice());
    await this.#postgres.execProtocolRawStream(request, { syncToFs: false, onRawData });
    return messagesIn(Buffer.concat(chunks));
  }
}
