import type { DocumentTypeDecoration } from "@graphql-typed-document-node/core";
import { type DocumentNode, print } from "graphql";
import { createClient as createEventSource, NetworkError } from "graphql-sse";
import { createClient as createSocket } from "graphql-ws/client";
import { ConnectionError, RequestError, SelvageError, type TopLevelError } from "./errors.ts";

/** A generated operation, a typed document of the caller's, or plain text. */
export type Operation<Data, Variables> = DocumentTypeDecoration<Data, Variables> | string;

export interface Address {
  /** The GraphQL endpoint, or just the server's origin. */
  url: string;
  key: string;
  /** For subscriptions. One WebSocket carries them all; Node 20 has none of its own, so give it `webSocketImpl`. */
  transport?: "sse" | "websocket";
  webSocketImpl?: unknown;
}

export interface Payload {
  query: string;
  variables: Record<string, unknown>;
}

interface Reply {
  data?: unknown;
  errors?: readonly TopLevelError[];
}

/** One attempt at an operation, with every fault as a `SelvageError`. */
export interface Transport {
  send(payload: Payload, signal?: AbortSignal): Promise<unknown>;
  stream(payload: Payload, signal: AbortSignal): AsyncGenerator<unknown>;
  /** Asks for a path beside the endpoint. */
  get(path: string, signal?: AbortSignal): Promise<Response>;
}

export function payloadOf(operation: Operation<unknown, never>, variables: unknown): Payload {
  const isTree = typeof operation === "object" && "kind" in operation;
  return {
    query: isTree ? print(operation as DocumentNode) : String(operation),
    variables: { ...(variables as object) },
  };
}

function dataOf({ data, errors }: Reply): unknown {
  if (errors?.length) throw new RequestError(errors);
  return data;
}

/** Throws for any other answer than GraphQL's, such as a proxy's error page. */
async function replyIn(response: Response): Promise<Reply> {
  const reply = (await response.json().catch(() => null)) as Reply | null;
  if (reply?.data || reply?.errors?.length) return reply;
  throw new ConnectionError(response.url, response);
}

export function createTransport({ url: given, key, transport = "sse", webSocketImpl }: Address): Transport {
  const url = given.replace(/^(https?:\/\/[^/]+)\/?$/, "$1/graphql");
  const headers = { authorization: `Bearer ${key}` };
  const events = createEventSource({ url, headers, retryAttempts: 0 });
  const socket =
    transport === "websocket" &&
    createSocket({ url: url.replace(/^http/, "ws"), connectionParams: headers, webSocketImpl, retryAttempts: 0 });

  function faultOf(error: unknown): SelvageError {
    if (error instanceof SelvageError) return error;
    if (Array.isArray(error)) return new RequestError(error);
    // graphql-sse drops the body of a refusal.
    const status = error instanceof NetworkError ? (error.response?.status as number) : 0;
    if (status === 401)
      return new RequestError([{ message: "This key is not valid.", extensions: { code: "UNAUTHENTICATED" } }]);
    return status === 400
      ? new RequestError([{ message: "The subscription is not valid." }])
      : new ConnectionError(url, error);
  }

  async function attempt<Outcome>(work: () => Promise<Outcome>, signal?: AbortSignal): Promise<Outcome> {
    try {
      return await work();
    } catch (error) {
      signal?.throwIfAborted();
      throw faultOf(error);
    }
  }

  return {
    send: (payload, signal) =>
      attempt(async () => {
        const response = await fetch(url, {
          method: "POST",
          headers: { ...headers, "content-type": "application/json", accept: "application/json" },
          body: JSON.stringify(payload),
          signal,
        });
        return dataOf(await replyIn(response));
      }, signal),

    get: (path, signal) =>
      attempt(async () => {
        const response = await fetch(url.replace(/[^/]*$/, "") + path, { headers, signal });
        if (!response.ok) throw new RequestError((await replyIn(response)).errors ?? []);
        return response;
      }, signal),

    async *stream(payload, signal) {
      if (signal.aborted) return;
      const replies = (socket || events).iterate(payload);
      const leave = (): void => void replies.return?.();
      signal.addEventListener("abort", leave);
      try {
        for await (const reply of replies) yield dataOf(reply as Reply);
      } catch (error) {
        throw faultOf(error);
      } finally {
        signal.removeEventListener("abort", leave);
      }
    },
  };
}
