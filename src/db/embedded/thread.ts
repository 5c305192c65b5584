// The thread in which Postgres runs, so that queries and fsync never hold up the API's event loop.
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { maintain } from "./maintenance.ts";
import { startPostgres } from "./postgres.ts";
import { SharedSession } from "./shared-session.ts";
import { type FromThread, type ToThread, transferable } from "./thread-messages.ts";

const MAINTENANCE_INTERVAL_MS = 5_000;

const port = parentPort as MessagePort;

function post(message: FromThread, transfer: ArrayBuffer[] = []): void {
  port.postMessage(message, transfer);
}

const postgres = await startPostgres(workerData, (reason) => {
  post({ kind: "failed", reason });
  // Ends this thread alone, and at once: PGlite would catch an exception and carry on in a broken state.
  process.exit(1);
});

const session = new SharedSession(postgres, (connection, parts) => {
  const bytes = transferable(parts);
  post({ kind: "reply", connection, bytes }, [bytes.buffer]);
});

let usedSinceMaintenance = false;
setInterval(() => {
  if (usedSinceMaintenance) session.whenFree(() => maintain(postgres));
  usedSinceMaintenance = false;
}, MAINTENANCE_INTERVAL_MS);

port.on("message", (message: ToThread) => {
  switch (message.kind) {
    case "request":
      usedSinceMaintenance = true;
      return session.request(message.connection, message.bytes);
    case "disconnect":
      return session.disconnect(message.connection);
    case "stop":
      return session.whenFree(async () => {
        await postgres.close();
        process.exit(0);
      });
  }
});

post({ kind: "ready" });
