export interface HttpFailure {
  ok: false;
  code: "ADDRESS_REFUSED" | "NETWORK_ERROR" | "HTTP_ERROR" | "TOO_LARGE";
  message: string;
  retryable: boolean;
}

/** A request that ends by one of our own rules, so that trying again would not help. Callers get an `HttpFailure`. */
export class RequestError extends Error {
  readonly failureCode: HttpFailure["code"];

  constructor(failureCode: HttpFailure["code"], message: string) {
    super(message);
    this.failureCode = failureCode;
  }
}

/** By the code of Node's, OpenSSL's or undici's error. The first match counts. */
const CAUSES: { codes: RegExp; cause: string; retryable: boolean }[] = [
  { codes: /^(ENOTFOUND|ENODATA)$/, cause: "no such host is known", retryable: false },
  { codes: /^EAI_/, cause: "its name could not be looked up", retryable: true },
  { codes: /^ECONNREFUSED$/, cause: "the connection was refused", retryable: true },
  { codes: /^(EHOSTUNREACH|ENETUNREACH)$/, cause: "there is no route to it", retryable: true },
  { codes: /^(ETIMEDOUT|UND_ERR_CONNECT_TIMEOUT)$/, cause: "connecting timed out", retryable: true },
  {
    codes: /^(ECONNRESET|EPIPE|HPE_INVALID_EOF_STATE)$/,
    cause: "the connection closed before the response was complete",
    retryable: true,
  },
  { codes: /CERT|^UNABLE_TO_VERIFY|^INVALID_CA$/, cause: "its certificate is not valid", retryable: false },
  { codes: /^(ERR_SSL_|EPROTO$)/, cause: "no secure connection could be agreed", retryable: false },
  { codes: /^Z_BUF_ERROR$/, cause: "its compressed response is damaged or ends too early", retryable: true },
  { codes: /^(Z_|ERR__ERROR_)/, cause: "its compressed response is damaged", retryable: false },
  { codes: /^HPE_HEADER_OVERFLOW$/, cause: "its response headers are too large", retryable: false },
];

/** Describes what was thrown during a request to `host`. */
export function failureOf(error: unknown, host: string): HttpFailure {
  if (error instanceof RequestError) {
    return { ok: false, code: error.failureCode, message: error.message, retryable: false };
  }
  const { code, message } = error as NodeJS.ErrnoException;
  if (/^ERR_(INVALID_CHAR|INVALID_HTTP_TOKEN|UNESCAPED_CHARACTERS)$/.test(String(code))) {
    return failureOf(new RequestError("HTTP_ERROR", `The request to ${host} cannot be sent: ${message}.`), host);
  }
  const known = CAUSES.find(({ codes }) => codes.test(String(code)));
  if (!known && code?.startsWith("HPE_")) {
    const fault = `The response from ${host} is not valid HTTP: ${(error as { reason?: string }).reason} (${code}).`;
    return failureOf(new RequestError("NETWORK_ERROR", fault), host);
  }
  return {
    ok: false,
    code: "NETWORK_ERROR",
    message: `The request to ${host} failed: ${known ? `${known.cause} (${code})` : message}.`,
    retryable: known?.retryable ?? true,
  };
}

export function tooLarge(url: URL, maxBytes: number): RequestError {
  // Limits are set in megabytes of either kind.
  const megabyte = [2 ** 20, 10 ** 6].find((unit) => maxBytes % unit === 0);
  const limit = megabyte ? `${maxBytes / megabyte} MB` : `${maxBytes} bytes`;
  return new RequestError("TOO_LARGE", `The response from ${url.host} is larger than the limit of ${limit}.`);
}
