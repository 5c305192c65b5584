export type UserErrorCode = "INVALID_INPUT" | "INVALID_SELECTOR" | "NOT_FOUND" | "TOO_LARGE" | "VALUE_NOT_FOUND";

/** Something that the caller can put right, returned in a mutation's payload. */
export interface UserError {
  code: UserErrorCode;
  message: string;
  path: string[];
}

export type InputPath = readonly (string | number)[];

export function userError(code: UserErrorCode, path: InputPath, message: string): UserError {
  return { code, message, path: path.map(String) };
}

export type RefusalCode =
  | "UNAUTHENTICATED"
  | "FORBIDDEN"
  | "INVALID_INPUT"
  | "CURSOR_EXPIRED"
  | "TOO_COSTLY"
  | "TOO_LARGE"
  | "STORAGE_FULL"
  | "PAGE_STORE_DOWN"
  | "RATE_LIMITED";

/** A request that is not carried out at all. Its message is written for the caller. */
export class Refusal extends Error {
  readonly code: RefusalCode;
  readonly retryAfterSeconds: number | undefined;

  constructor(code: RefusalCode, message: string, retryAfterSeconds?: number) {
    super(message);
    this.code = code;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

const MAX_LABEL_LENGTH = 500;

/** Checks a short text of the caller's that is stored and must come back unchanged. */
export function checkLabel(label: string | null | undefined, path: InputPath): UserError[] {
  if (label === null || label === undefined) return [];
  if (label.length > MAX_LABEL_LENGTH) {
    return [userError("TOO_LARGE", path, `The ${path.at(-1)} may have at most ${MAX_LABEL_LENGTH} characters.`)];
  }
  if (/[\0\p{Surrogate}]/u.test(label)) {
    return [userError("INVALID_INPUT", path, `The ${path.at(-1)} holds a NUL or a broken Unicode character.`)];
  }
  return [];
}

export function checkName(name: string): UserError[] {
  return name.trim() ? checkLabel(name, ["name"]) : [userError("INVALID_INPUT", ["name"], "The name is empty.")];
}
