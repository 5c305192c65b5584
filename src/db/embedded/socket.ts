import { Duplex } from "node:stream";
import { transferable } from "./thread-messages.ts";
import { AUTHENTICATED, READY_AND_IDLE, TERMINATE } from "./wire.ts";

interface Peer {
  send(bytes: Uint8Array<ArrayBuffer>): void;
  disconnect(): void;
}

/** What `pg` uses of `net.Socket`. It writes whole messages, and corks those of one query together. */
export class EmbeddedSocket extends Duplex {
  readonly #peer: Peer;
  #greeted = false;

  constructor(peer: Peer) {
    super();
    this.#peer = peer;
  }

  connect(): void {
    process.nextTick(() => this.emit("connect"));
  }

  setNoDelay(): void {}
  setKeepAlive(): void {}
  ref(): void {}
  unref(): void {}

  override _read(): void {}

  override _writev(chunks: { chunk: Buffer }[], done: () => void): void {
    const bytes = transferable(chunks.map(({ chunk }) => chunk));
    if (!this.#greeted) {
      // The one session has started already, so the start-up message is answered here.
      this.#greeted = true;
      process.nextTick(() => this.push(Buffer.concat([AUTHENTICATED, READY_AND_IDLE])));
    } else if (!TERMINATE.equals(bytes)) {
      this.#peer.send(bytes);
    }
    done();
  }

  override _final(done: () => void): void {
    this.push(null);
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.#peer.disconnect();
    done(error);
  }
}
