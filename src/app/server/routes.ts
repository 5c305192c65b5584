import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { finished } from "node:stream";
import { clockOf } from "../../db/expressions.ts";
import { type Context, createContext } from "../../graphql/context.ts";
import { httpOf } from "../../graphql/refusals.ts";
import { createMetricsReader } from "../../services/accounts/monitoring.ts";
import { LINKS } from "../../services/results/exports/saved-exports.ts";
import { Refusal } from "../../services/runtime/errors.ts";
import { requestsServed } from "../../services/runtime/metrics.ts";
import type { Platform } from "../../services/runtime/platform.ts";
import { isForDashboard, serveDashboard } from "./dashboard-files.ts";
import { serveDownload, serveItems, serveSavedExport } from "./download.ts";
import type { Endpoint } from "./endpoint.ts";
import type { Claim, ClaimMemory } from "./memory-budget.ts";
import { readRequestBody } from "./request-body.ts";

/** A client that sends nothing of its request, or takes nothing of a large answer, for this long is cut off. */
const STALLED_MS = 60_000;

/** Without an endpoint, as on a worker, it serves only what an operator needs. */
export async function router(
  platform: Platform,
  endpoint: Endpoint | undefined,
  claimMemory: ClaimMemory,
): Promise<RequestListener> {
  const readMetrics = await createMetricsReader(platform);

  async function route(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
    const url = new URL(`http://server${request.url?.startsWith("/") ? request.url : "/"}`);
    const context = (): Promise<Context> => createContext(platform, request.headers.authorization);

    if (url.pathname === "/healthz") return response.end("alive\n");
    if (url.pathname === "/readyz")
      return (await isReady(platform)) ? response.end("ready\n") : response.writeHead(503).end("not ready\n");
    if (url.pathname === "/metrics") {
      const { contentType, text } = await readMetrics(request.headers.authorization, async () =>
        (await context()).caller(),
      );
      return response.writeHead(200, { "content-type": contentType }).end(text);
    }
    if (!endpoint) return response.writeHead(404).end();
    if (url.pathname === "/export") return serveDownload(await context(), response, url);
    if (url.pathname === "/export/items") return serveItems(await context(), response, url);
    if (url.pathname.startsWith(LINKS)) return serveSavedExport(platform, response, url);
    if (url.pathname === "/mcp") return serveTools(await context(), request, response, claimMemory);
    if (isForDashboard(request, url)) return serveDashboard(request, response, url);
    if (url.pathname !== endpoint.graphqlEndpoint) return response.writeHead(404).end();

    return serveOperation(await context(), request, response, endpoint, claimMemory);
  }

  return (request, response) => {
    response.once("finish", () => requestsServed.inc({ status: response.statusCode }));
    route(request, response).catch((error: unknown) => {
      // A client that leaves while it sends is no fault of the server's.
      if (error === request.errored) return;
      if (!(error instanceof Refusal)) platform.log.error({ err: error }, "A request failed");
      if (response.headersSent) response.destroy();
      else refuse(response, error instanceof Refusal ? error : undefined);
    });
  };
}

async function serveOperation(
  known: Context,
  request: IncomingMessage,
  response: ServerResponse,
  endpoint: Endpoint,
  claimMemory: ClaimMemory,
): Promise<void> {
  const claim = claimMemory(() => known.caller().organizationId);
  function onAnswered(): void {
    if (!claim.isHeld()) return;
    // The endpoint never finishes with a client that leaves, or stalls, before it has taken the answer.
    response.setTimeout(STALLED_MS).once("finish", finished(request.socket, claim.release));
  }
  try {
    const body = await readUnlessStalled(request, claim);
    await endpoint.handle(request, response, { known, posted: { body, claim, onAnswered } });
  } finally {
    claim.release();
  }
}

async function serveTools(
  known: Context,
  request: IncomingMessage,
  response: ServerResponse,
  claimMemory: ClaimMemory,
): Promise<void> {
  // Loaded on first use, so that the protocol's SDK does not slow the server's start.
  const { serveMcp } = await import("../mcp/http.ts");
  const claim = claimMemory(() => known.caller().organizationId);
  await serveMcp(known, request, response, () => readUnlessStalled(request, claim)).finally(claim.release);
}

async function readUnlessStalled(request: IncomingMessage, claim: Claim): Promise<Buffer<ArrayBuffer>> {
  const body = await readRequestBody(request.setTimeout(STALLED_MS), claim);
  request.setTimeout(0);
  return body;
}

async function isReady({ db, stopping }: Platform): Promise<boolean> {
  return !stopping.aborted && (await clockOf(db).then(Boolean, () => false));
}

/** In GraphQL's shape, whatever the path. Anything but a refusal is masked. */
function refuse(response: ServerResponse, refusal: Refusal | undefined): void {
  const { message = "Unexpected error.", code = "INTERNAL_SERVER_ERROR", retryAfterSeconds } = refusal ?? {};
  const { status, headers } = refusal ? httpOf(refusal) : { status: 500, headers: {} };
  response.writeHead(status, { "content-type": "application/json", "access-control-allow-origin": "*", ...headers });
  response.end(JSON.stringify({ errors: [{ message, extensions: { code, retryAfterSeconds } }] }));
}
