import type { DocumentTypeDecoration } from "@graphql-typed-document-node/core";
import { type DocumentNode, print } from "graphql";
import { createClient as createEventSource, NetworkError } from "graphql-sse";
import { createClient as createSocket } from "graphql-ws/client";
import { ConnectionError, RequestError, SelvageError, type TopLevelError } from "./errors.ts";

/** A generated operation, a typed document of the caller's, or plain text. */
export type Operation<Data, Variables> = DocumentTypeDecoration<Data, Variables> | string;

export interface Address {
  /** The GraphQL endpoint. */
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

export function createTransport({ url, key, transport = "sse", webSocketImpl }: Address): Transport {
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

  return {
    async send(payload, signal) {
      try {
        const response = await fetch(url, {
          method: "POST",
          headers: { ...headers, "content-type": "application/json", accept: "application/json" },
          body: JSON.stringify(payload),
          signal,
        });
        return dataOf((await response.json()) as Reply);
      } catch (error) {
        signal?.throwIfAborted();
        throw faultOf(error);
      }
    },

    async *stream(payload, signal) {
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
