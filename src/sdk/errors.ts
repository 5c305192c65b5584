import type { JobFieldsFragment, UserErrorFieldsFragment } from "./generated/graphql.ts";
import type { JobFailureCode } from "./generated/schema.ts";

/** Whatever the client throws is one of these, apart from the reason of an aborted signal. */
export class SelvageError<Code extends string = string> extends Error {
  readonly code: Code;

  constructor(code: Code, message: string, options?: ErrorOptions) {
    super(message, options);
    this.name = new.target.name;
    this.code = code;
  }
}

export interface TopLevelError {
  message: string;
  extensions?: Record<string, unknown>;
}

export type RequestErrorCode =
  | "UNAUTHENTICATED"
  | "FORBIDDEN"
  | "INVALID_INPUT"
  | "CURSOR_EXPIRED"
  | "TOO_COSTLY"
  | "STORAGE_FULL"
  | "PAGE_STORE_DOWN"
  | "RATE_LIMITED"
  | "INTERNAL_SERVER_ERROR"
  | (string & {});

/** The API refused a request as a whole. */
export class RequestError extends SelvageError<RequestErrorCode> {
  readonly errors: readonly TopLevelError[];
  /** Set with RATE_LIMITED and PAGE_STORE_DOWN. */
  readonly retryAfterSeconds: number | undefined;

  constructor(errors: readonly TopLevelError[]) {
    const { code = "INVALID_INPUT", retryAfterSeconds } = errors[0]?.extensions ?? {};
    super(String(code), errors.map((error) => error.message).join("\n"));
    this.errors = errors;
    this.retryAfterSeconds = retryAfterSeconds as number | undefined;
  }
}

/** No GraphQL reply came. A mutation may or may not have been carried out. */
export class ConnectionError extends SelvageError<"UNREACHABLE"> {
  constructor(url: string, cause: unknown) {
    const answer = cause instanceof Response ? ` The answer was HTTP ${cause.status}, with no GraphQL reply.` : "";
    super("UNREACHABLE", `Selvage cannot be reached at ${url}.${answer}`, { cause });
  }
}

/** A submission or a definition has something that the caller can put right. Paths count from the first page given. */
export class InputError extends SelvageError<UserErrorFieldsFragment["code"]> {
  readonly errors: readonly UserErrorFieldsFragment[];
  /** The jobs of the chunks that had already been taken. */
  readonly jobs: readonly JobFieldsFragment[];

  constructor(errors: readonly UserErrorFieldsFragment[], jobs: readonly JobFieldsFragment[]) {
    super(
      errors[0]?.code ?? "INVALID_INPUT",
      errors.map(({ path, message }) => (path.length > 0 ? `${path.join(".")}: ${message}` : message)).join("\n"),
    );
    this.errors = errors;
    this.jobs = jobs;
  }
}

/** A job ended with no result. */
export class JobError extends SelvageError<JobFailureCode | "CANCELLED"> {
  readonly job: JobFieldsFragment;

  constructor(job: JobFieldsFragment) {
    super(job.failure?.code ?? "CANCELLED", job.failure?.message ?? "The job was cancelled.");
    this.job = job;
  }
}

/** Whether the same request may well succeed later. */
export function isTransient(error: unknown): boolean {
  return (
    error instanceof SelvageError &&
    ["UNREACHABLE", "RATE_LIMITED", "PAGE_STORE_DOWN", "INTERNAL_SERVER_ERROR"].includes(error.code)
  );
}
