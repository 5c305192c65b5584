import { createClient } from "graphql-ws";
import { onTestFinished } from "vitest";
import WebSocket from "ws";

/** Sends operations over one graphql-ws socket, for one test. */
export function socketOf(url, key) {
  const client = createClient({
    url: url.replace("http", "ws"),
    webSocketImpl: WebSocket,
    connectionParams: { authorization: `Bearer ${key}` },
    retryAttempts: 0,
  });
  onTestFinished(() => Promise.resolve(client.dispose()).catch(() => {}));
  return (query, variables) => client.iterate({ query: `${query}`, variables });
}
