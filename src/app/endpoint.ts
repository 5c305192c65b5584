import type { GraphQLError } from "graphql";
import {
  createYoga,
  handleStreamOrSingleExecutionResult,
  maskError,
  type Plugin,
  type YogaServerInstance,
} from "graphql-yoga";
import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import type { Context } from "../graphql/context.ts";
import { parseWithinLimits } from "../graphql/documents.ts";
import { schema } from "../graphql/index.ts";
import { asRefusal } from "../graphql/refusals.ts";
import { refusalOfSize } from "../graphql/reply-limits.ts";
import { faultInVariables } from "../graphql/variables.ts";
import { Refusal } from "../services/errors.ts";
import type { Platform } from "../services/platform.ts";
import { EXAMPLE_OPERATION } from "./example.ts";
import { SMALL_REQUEST_BYTES } from "./intake.ts";

/** The key has been looked at and the body read before an operation gets here, by the router or by the socket. */
interface Received {
  known: Context;
  body?: Buffer<ArrayBuffer>;
  /** Called before the answer is sent, which never ends if its client leaves. */
  onAnswered?(): void;
}

export type Endpoint = YogaServerInstance<Received, Context>;

const limits: Plugin<Context & Received, Received> = {
  onRequestParse({ requestParser, setRequestParser, serverContext: { body }, fetchAPI }) {
    if (!requestParser || !body?.length) return;
    setRequestParser(({ url, method, headers }) => requestParser(new fetchAPI.Request(url, { method, headers, body })));
  },
  onParse: ({ setParseFn }) => setParseFn(parseWithinLimits),
  onExecute({ args, setResultAndStopExecution }) {
    const fault = faultInVariables(args);
    if (fault) setResultAndStopExecution({ errors: [fault] });
    return { onExecuteDone: limitSize };
  },
  onSubscribe({ args, setResultAndStopExecution }) {
    // It would hold its variables for as long as it runs.
    const isLarge = (args.contextValue.body?.length ?? 0) > SMALL_REQUEST_BYTES;
    const fault = isLarge
      ? asRefusal(new Refusal("TOO_LARGE", "A subscription may have at most 100 KB."))
      : faultInVariables(args);
    if (fault) setResultAndStopExecution({ errors: [fault] });
    return { onSubscribeResult: limitSize };
  },
  onResponse: ({ serverContext }) => serverContext.onAnswered?.(),
};

function limitSize(
  outcome: Parameters<typeof handleStreamOrSingleExecutionResult>[0],
): ReturnType<typeof handleStreamOrSingleExecutionResult> {
  return handleStreamOrSingleExecutionResult(outcome, ({ result, setResult }) => {
    const refusal = asRefusal(refusalOfSize(result));
    if (refusal) setResult({ data: null, errors: [refusal] });
  });
}

/** What a caller may know of an error. Anything unexpected is logged and masked. */
export function errorToTell(log: Logger, error: unknown): GraphQLError {
  const refusal = asRefusal(error);
  if (refusal) return refusal;
  const masked = maskError(error, "Unexpected error.", false) as GraphQLError;
  if (masked !== error) log.error({ err: error }, "A request failed");
  return masked;
}

/** By the length of their text, since a query may have whole pages written into it. */
function cacheOfQueries<Value extends object>(): LRUCache<string, Value> {
  return new LRUCache({ max: 1000, maxSize: 2_000_000, sizeCalculation: (_value, query) => query.length + 1 });
}

export function createEndpoint(platform: Platform): Endpoint {
  return createYoga<Received, Context>({
    schema,
    context: ({ known }) => known,
    plugins: [limits],
    parserAndValidationCache: { documentCache: cacheOfQueries(), errorCache: cacheOfQueries() },
    maskedErrors: { maskError: (error) => errorToTell(platform.log, error) },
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
