import { GraphQLError } from "graphql";
import { Refusal } from "../services/errors.ts";

/** A refusal as the top-level error that the caller sees; undefined for any other error. */
export function asRefusal(error: unknown): GraphQLError | undefined {
  const located = error instanceof GraphQLError ? error : undefined;
  const cause = located?.originalError ?? error;
  if (!(cause instanceof Refusal)) return undefined;
  const http = cause.code === "UNAUTHENTICATED" && { http: { status: 401, headers: { "WWW-Authenticate": "Bearer" } } };
  return new GraphQLError(cause.message, {
    nodes: located?.nodes,
    path: located?.path,
    extensions: { code: cause.code, retryAfterSeconds: cause.retryAfterSeconds, ...http },
  });
}
