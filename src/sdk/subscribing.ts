import { isTransient } from "./errors.ts";
import { EventCursorDocument, type EventCursorQuery } from "./generated/graphql.ts";
import { pause, waitAfter } from "./retrying.ts";
import { type Payload, payloadOf, type Transport } from "./transport.ts";

export interface SubscribeOptions {
  /** Ends the subscription. */
  signal?: AbortSignal;
  onConnection?(state: "connected" | "reconnecting"): void;
}

/**
 * Reconnects for as long as the fault may pass. An operation that takes `$after` and selects `cursor` goes on from its
 * last event, so it misses none and sees none twice.
 */
export async function* resuming(
  transport: Transport,
  { query, variables }: Payload,
  options: SubscribeOptions,
): AsyncGenerator<unknown> {
  const { signal = new AbortController().signal, onConnection } = options;
  const takesCursor = /\$after\b/.test(query);
  let { after } = variables;
  let attempt = 0;

  while (!signal.aborted) {
    let fault: unknown;
    try {
      // Asking also shows that the server is there, which a shared socket does not tell each of its subscriptions.
      const { eventCursor } = (await transport.send(payloadOf(EventCursorDocument, {}), signal)) as EventCursorQuery;
      after ??= eventCursor;
      onConnection?.("connected");
      for await (const data of transport.stream(
        { query, variables: takesCursor ? { ...variables, after } : variables },
        signal,
      )) {
        after = Object.values(data as Record<string, { cursor?: string }>)[0]?.cursor ?? after;
        attempt = 0;
        yield data;
      }
    } catch (error) {
      if (!signal.aborted && !isTransient(error)) throw error;
      fault = error;
    }
    if (signal.aborted) return;
    onConnection?.("reconnecting");
    await pause(waitAfter(fault, attempt++), signal);
  }
}
