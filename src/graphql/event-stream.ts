import { type Event, type EventFilter, type EventKind, subscribe } from "../services/runtime/events.ts";
import type { Context } from "./context.ts";

/** A generator that waits for its next event does not see `return`; this stream ends as soon as its client leaves. */
export async function streamOf<T>(open: (gone: AbortSignal) => Promise<AsyncGenerator<T>>): Promise<AsyncIterable<T>> {
  const gone = new AbortController();
  const events = await open(gone.signal);
  const leave = (): Promise<IteratorResult<T>> => {
    gone.abort();
    return events.return(undefined);
  };
  return { [Symbol.asyncIterator]: () => ({ next: () => events.next(), return: leave }) };
}

export function eventStream<Kind extends EventKind>(
  { platform, caller }: Context,
  kind: Kind,
  filter: EventFilter,
): Promise<AsyncIterable<Event<Kind>>> {
  return streamOf((gone) => subscribe(platform, caller(), kind, filter, gone));
}
