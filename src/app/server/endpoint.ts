import type { GraphQLError } from "graphql";
import { createYoga, maskError, type Plugin, type YogaServerInstance } from "graphql-yoga";
import { LRUCache } from "lru-cache";
import type { Context } from "../../graphql/context.ts";
import { schemaWith } from "../../graphql/organization-schema.ts";
import { asRefusal } from "../../graphql/refusals.ts";
import { withLaterTypes } from "../../graphql/typed-schema.ts";
import type { Platform } from "../../services/runtime/platform.ts";
import { EXAMPLE_OPERATION } from "./example.ts";
import { operationLimits, type Posted } from "./operation-limits.ts";

/** The key has been looked at and the body read before an operation gets here, by the router or by the socket. */
interface Received {
  known: Context;
  posted?: Posted;
}

export type Endpoint = YogaServerInstance<Received, Context>;

/** What a caller may know of an error. Anything unexpected is logged and masked. */
export function errorToTell({ log, stopping }: Platform, error: unknown): GraphQLError {
  const refusal = asRefusal(error);
  if (refusal) return refusal;
  const masked = maskError(error, "Unexpected error.", false) as GraphQLError;
  // A request whose client has left may outlast the database at shutdown.
  if (masked !== error) log[stopping.aborted ? "warn" : "error"]({ err: error }, "A request failed");
  return masked;
}

/** By the length of their text, since a query may have whole pages written into it. */
function cacheOfQueries<Value extends object>(): LRUCache<string, Value> {
  return new LRUCache({ max: 1000, maxSize: 2_000_000, sizeCalculation: (_value, query) => query.length + 1 });
}

/** Each operation runs on the schema of its key's organization, over either transport. */
const organizationSchema: Plugin<Received, Received> = {
  onEnveloped: ({ context, setSchema }) => setSchema(schemaWith((context as unknown as Received).known.specs)),
  onSubscribe: ({ subscribeFn, setSubscribeFn }) =>
    setSubscribeFn((args) => subscribeFn({ ...args, schema: withLaterTypes(args.schema) })),
};

export function createEndpoint(platform: Platform): Endpoint {
  return createYoga<Received, Context>({
    context: ({ known }) => known,
    plugins: [organizationSchema, operationLimits],
    parserAndValidationCache: { documentCache: cacheOfQueries(), errorCache: cacheOfQueries() },
    maskedErrors: { maskError: (error) => errorToTell(platform, error) },
    maxRequestBodySize: false,
    multipart: false,
    logging: false,
    landingPage: false,
    // Any origin may call, as the key is never sent without being asked for.
    cors: { origin: "*", credentials: false },
    graphiql: {
      title: "Selvage",
      defaultQuery: EXAMPLE_OPERATION,
      headers: '{ "Authorization": "Bearer KEY" }',
      defaultEditorToolsVisibility: "headers",
    },
    // Its own copy, so that it needs no other host; loaded on first use, as it is large.
    renderGraphiQL: async (options) => (await import("@graphql-yoga/render-graphiql")).renderGraphiQL(options),
  });
}
