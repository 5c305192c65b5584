import type { DocumentTypeDecoration } from "@graphql-typed-document-node/core";
import { createClient as createEventSource, NetworkError } from "graphql-sse";

/** A generated operation, or the text of any other. */
export type Operation<Data, Variables> = DocumentTypeDecoration<Data, Variables> | string;

export interface Options {
  /** Cancels a request, or ends a subscription. */
  signal?: AbortSignal;
}

/** Variables may be left out when the operation requires none. */
type Given<Variables> =
  Record<string, never> extends Variables
    ? [variables?: Variables, options?: Options]
    : [variables: Variables, options?: Options];

export interface TopLevelError {
  message: string;
  extensions?: Record<string, unknown>;
}

/** The API refused a request as a whole. What a caller can put right in a mutation is in that payload's `errors`. */
export class SelvageError extends Error {
  override readonly name = "SelvageError";
  /** Such as UNAUTHENTICATED, FORBIDDEN, INVALID_INPUT or TOO_COSTLY. */
  readonly code: string | undefined;
  readonly errors: readonly TopLevelError[];

  constructor(errors: readonly TopLevelError[]) {
    super(errors.map((error) => error.message).join("\n"));
    this.code = errors[0]?.extensions?.code as string | undefined;
    this.errors = errors;
  }
}

export interface Client {
  request<Data, Variables>(operation: Operation<Data, Variables>, ...given: Given<Variables>): Promise<Data>;
  subscribe<Data, Variables>(operation: Operation<Data, Variables>, ...given: Given<Variables>): AsyncGenerator<Data>;
}

export function createClient({ url, key }: { url: string; key: string }): Client {
  const headers = { authorization: `Bearer ${key}` };
  const events = createEventSource({ url, headers, retryAttempts: 0 });

  return {
    async request(operation, ...[variables, options]) {
      const response = await fetch(url, {
        method: "POST",
        signal: options?.signal,
        headers: { ...headers, "content-type": "application/json", accept: "application/json" },
        body: JSON.stringify({ query: String(operation), variables }),
      });
      if (response.headers.get("content-type")?.includes("json")) return dataOf((await response.json()) as Reply);
      throw new SelvageError([{ message: `${url} answered ${response.status} with no GraphQL reply.` }]);
    },

    async *subscribe(operation, ...[variables, options]) {
      const request = { query: String(operation), variables: variables as Record<string, unknown> };
      const replies = events.iterate(request);
      options?.signal?.addEventListener("abort", () => void replies.return?.());
      try {
        for await (const reply of replies) yield dataOf(reply);
      } catch (error) {
        if (!(error instanceof NetworkError && error.response?.status === 401)) throw error;
        throw new SelvageError([{ message: "This key is not valid.", extensions: { code: "UNAUTHENTICATED" } }]);
      }
    },
  };
}

interface Reply {
  data?: unknown;
  errors?: readonly TopLevelError[];
}

function dataOf<Data>({ data, errors }: Reply): Data {
  if (errors?.length) throw new SelvageError(errors);
  return data as Data;
}
