/** One input that cannot be read. The command reports it and goes on with the others. */
export class InputFailure extends Error {
  /** A job's failure code, or UNREADABLE for a file. */
  readonly code: string;
  /** Of the HTTP answer, if there was one. */
  status?: number | undefined;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}
