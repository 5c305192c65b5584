import { GraphQLError } from "graphql";
import { Refusal, type RefusalCode } from "../services/runtime/errors.ts";

const STATUSES: Partial<Record<RefusalCode, number>> = {
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  TOO_LARGE: 413,
  RATE_LIMITED: 429,
};

/** How HTTP says that a whole request is refused. */
export function httpOf({ code, retryAfterSeconds }: Refusal): { status: number; headers: Record<string, string> } {
  return {
    status: STATUSES[code] ?? 400,
    headers: {
      ...(code === "UNAUTHENTICATED" && { "www-authenticate": "Bearer" }),
      ...(retryAfterSeconds && { "retry-after": String(retryAfterSeconds) }),
    },
  };
}

/** A refusal as the top-level error that the caller sees; undefined for any other error. */
export function asRefusal(error: unknown): GraphQLError | undefined {
  const located = error instanceof GraphQLError ? error : undefined;
  const cause = located?.originalError ?? error;
  if (!(cause instanceof Refusal)) return undefined;
  // Any other refusal may stand beside data, or come after a mutation has been carried out.
  const http = ["UNAUTHENTICATED", "RATE_LIMITED"].includes(cause.code) && { http: httpOf(cause) };
  return new GraphQLError(cause.message, {
    nodes: located?.nodes,
    path: located?.path,
    extensions: { code: cause.code, retryAfterSeconds: cause.retryAfterSeconds, ...http },
  });
}
