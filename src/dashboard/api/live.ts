import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import * as api from "../generated/graphql.ts";
import { refresh } from "./requests.ts";
import { useSession } from "./session.ts";

export type Connection = "connecting" | "connected" | "reconnecting";

const EVENTS = [
  api.JobFinishedDocument,
  api.ResultRevisedDocument,
  api.ScoreChangedDocument,
  api.SchemaPublishedDocument,
  api.RunFinishedDocument,
];
/** A busy server sends hundreds of events a second. The slower it answers, the longer it is left in peace. */
const GAP = { leastMs: 700, mostMs: 5000, timesTheWork: 4 };
const RESUBSCRIBE_MS = 3000;

const pause = (milliseconds: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Runs `work` now, or once more after the run that is under way. */
function coalesced(work: () => Promise<void>): () => void {
  let [isRunning, isOwed] = [false, false];
  async function run(): Promise<void> {
    isRunning = true;
    while (isOwed) {
      isOwed = false;
      const start = performance.now();
      await work();
      await pause(Math.min(GAP.mostMs, Math.max(GAP.leastMs, GAP.timesTheWork * (performance.now() - start))));
    }
    isRunning = false;
  }
  return () => {
    isOwed = true;
    if (!isRunning) void run();
  };
}

/** Reads the screen's queries again at each event, and at each connection for what came before it. */
export function useLiveUpdates(): Connection {
  const { client } = useSession();
  const queries = useQueryClient();
  const [connection, setConnection] = useState<Connection>("connecting");

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const update = coalesced(() => refresh(queries));
    function onConnection(state: Connection): void {
      setConnection(state);
      if (state === "connected") update();
    }
    async function follow(events: string): Promise<void> {
      while (!signal.aborted) {
        try {
          for await (const _event of client.subscribe(events, {}, { signal, onConnection })) update();
        } catch {
          // The SDK gives up on a refusal, such as an expired cursor. If the key has ended, the queries find out.
          setConnection("reconnecting");
          update();
        }
        await pause(RESUBSCRIBE_MS);
      }
    }
    for (const events of EVENTS) void follow(events);
    return () => leaving.abort();
  }, [client, queries]);

  return connection;
}
