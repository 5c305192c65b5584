import type { IncomingMessage } from "node:http";
import { Refusal } from "../../services/runtime/errors.ts";
import { type Claim, SMALL_REQUEST_BYTES } from "./memory-budget.ts";

/** Parsed, "{}," takes twenty times its size, so a body within its limit could still fill the heap. */
const MAX_VALUES = 200_000;

const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = Buffer.from('"\\,[{');

/** Reads a body for which there is room. One that declares too large a size is refused unread. */
export async function readRequestBody(request: IncomingMessage, claim: Claim): Promise<Buffer<ArrayBuffer>> {
  const chunks: Buffer[] = [];
  let length = 0;
  try {
    claim.grow(Number(request.headers["content-length"] ?? 0));
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      length += chunk.length;
      claim.grow(length);
      chunks.push(chunk);
    }
  } finally {
    // Most clients listen for an answer only once they have sent everything.
    request.resume();
  }

  const body = Buffer.concat(chunks);
  if (length <= SMALL_REQUEST_BYTES) return body;
  if (/urlencoded/i.test(request.headers["content-type"] ?? ""))
    throw new Refusal("TOO_LARGE", "A form may have at most 100 KB. Send JSON, as application/json.");
  if (countValues(body) > MAX_VALUES) throw new Refusal("TOO_LARGE", "A request may have at most 200,000 values.");
  return body;
}

/** Of a JSON text, near enough, and without building them. */
function countValues(json: Buffer): number {
  let count = 0;
  let isInString = false;
  for (let at = 0; at < json.length && count <= MAX_VALUES; at++) {
    const byte = json[at];
    if (byte === QUOTE) isInString = !isInString;
    else if (byte === BACKSLASH) at++;
    else if (!isInString && (byte === COMMA || byte === BRACKET || byte === BRACE)) count++;
  }
  return count;
}
