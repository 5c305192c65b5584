import type { IncomingMessage, Server } from "node:http";
import { promisify } from "node:util";
import type { ExecutionArgs } from "graphql";
import { CloseCode, handleProtocols, makeServer } from "graphql-ws";
import { type ServerOptions, WebSocket, WebSocketServer } from "ws";
import { createContext } from "../../graphql/context.ts";
import { identify } from "../../services/accounts/authentication.ts";
import { Refusal } from "../../services/runtime/errors.ts";
import type { Platform } from "../../services/runtime/platform.ts";
import { type Endpoint, errorToTell } from "./endpoint.ts";
import { type Claim, type ClaimMemory, SMALL_REQUEST_BYTES } from "./memory-budget.ts";

/** Pages are submitted over HTTP; a socket is for subscriptions and small operations. */
const MAX_MESSAGE_BYTES = 1024 * 1024;
/** A client that has not answered one ping by the next is gone. */
const PING_EVERY_MS = 12_000;
/** How long a client has to confirm that its socket is closed. */
const CLOSING_MS = 2000;

/** RFC 6455, 7.4.1, and IANA's registry of close codes. */
const GOING_AWAY = 1001;
const MESSAGE_TOO_BIG = 1009;
const TRY_AGAIN_LATER = 1013;

class Socket extends WebSocket {
  /** Both are set once its key has been found valid. */
  authorization: string | undefined;
  organizationId: string | undefined;

  /** ws gives no reason when a message is past its limit. */
  override close(code?: number, reason?: string | Buffer): void {
    super.close(code, reason ?? (code === MESSAGE_TOO_BIG ? "A message may have at most 1 MB." : undefined));
  }
}

interface Connection {
  socket: Socket;
  request: IncomingMessage;
}

/** Serves the endpoint by the graphql-ws protocol, with the same validation, limits and masking. Returns its closer. */
export function serveWebSockets(
  platform: Platform,
  server: Server,
  endpoint: Endpoint,
  claimMemory: ClaimMemory,
): () => Promise<void> {
  const { log } = platform;
  const protocol = protocolFor(platform, endpoint);
  const sockets = new WebSocketServer({
    server,
    path: endpoint.graphqlEndpoint,
    WebSocket: Socket,
    handleProtocols,
    maxPayload: MAX_MESSAGE_BYTES,
    closeTimeout: CLOSING_MS,
  } as ServerOptions<typeof Socket>);
  sockets.on("error", (err) => log.error({ err }, "The server failed"));

  sockets.on("connection", (socket, request) => {
    /** Holds room for a message while `work` deals with it, and closes the socket if there is none or that fails. */
    async function withClaim(work: (claim: Claim) => Promise<unknown>): Promise<void> {
      const claim = claimMemory(() => socket.organizationId ?? "");
      try {
        await work(claim);
      } catch (error) {
        socket.close(...closingFor(platform, error));
      } finally {
        claim.release();
      }
    }

    const receive = (message: Buffer, handle: (text: string) => Promise<void>): Promise<void> =>
      withClaim((claim) => {
        claim.grow(message.length);
        return handle(message.toString());
      });
    const send = (text: string): Promise<void> =>
      withClaim((claim) => {
        claim.growForReply(text.length);
        // A write fails only when the client has gone, and then its operations end with the socket.
        return new Promise((resolve) => socket.send(text, resolve));
      });

    const closed = protocol.opened(
      {
        protocol: socket.protocol,
        send,
        close: (code, reason) => socket.close(code, reason),
        onMessage: (handle) =>
          socket.on("message", (message: Buffer) => socket.readyState === socket.OPEN && receive(message, handle)),
      },
      { socket, request },
    );
    socket.on("error", (err) => log.debug({ err }, "A client broke the WebSocket protocol"));
    socket.once("close", (code, reason) => closed(code, String(reason)).catch((error) => errorToTell(platform, error)));
    limitUntilKnown({ socket, request });
    dropIfSilent(socket);
  });

  return () => {
    for (const socket of sockets.clients) socket.close(GOING_AWAY, "The server is stopping.");
    return promisify(sockets.close.bind(sockets))();
  };
}

function protocolFor(platform: Platform, endpoint: Endpoint): ReturnType<typeof makeServer<never, Connection>> {
  const envelopeOf = (args: ExecutionArgs): ReturnType<Endpoint["getEnveloped"]> => args.rootValue as never;

  return makeServer<never, Connection>({
    execute: (args) => envelopeOf(args).execute(args),
    subscribe: (args) => envelopeOf(args).subscribe(args),
    async onConnect({ connectionParams, extra: { socket, request } }) {
      // Browsers cannot set headers on a WebSocket, so the key may come as a connection parameter.
      const { authorization, Authorization } = (connectionParams ?? {}) as Record<string, unknown>;
      const given = authorization ?? Authorization ?? request.headers.authorization;
      socket.authorization = typeof given === "string" ? given : undefined;
      socket.organizationId = (await identify(platform, socket.authorization))?.organizationId;
      if (socket.organizationId) return true;
      socket.close(CloseCode.Unauthorized, 'Send a valid key in the connection parameter authorization: "Bearer KEY".');
      return false;
    },
    async onSubscribe({ extra: { socket } }, _id, { query, variables, operationName }) {
      try {
        const enveloped = endpoint.getEnveloped({ known: await createContext(platform, socket.authorization) });
        const { schema, parse, validate, contextFactory } = enveloped;
        const document = parse(query);
        const errors = validate(schema, document);
        if (errors.length > 0) return errors;
        const contextValue = await contextFactory();
        return { schema, document, operationName, variableValues: variables, contextValue, rootValue: enveloped };
      } catch (error) {
        return [errorToTell(platform, error)];
      }
    },
  });
}

function closingFor(platform: Platform, error: unknown): [code: number, reason: string] {
  if (error instanceof Refusal) return [TRY_AGAIN_LATER, error.message];
  // This is how graphql-ws takes a message that only a server may send.
  if (/^Unexpected message/.test((error as Error).message)) return [CloseCode.BadRequest, "Invalid message received"];
  return [CloseCode.InternalServerError, errorToTell(platform, error).message];
}

/** Counts bytes and not messages, so that the start of a large message is not kept either. */
function limitUntilKnown({ socket, request }: Connection): void {
  request.socket.on("data", () => {
    if (socket.organizationId || request.socket.bytesRead <= SMALL_REQUEST_BYTES) return;
    socket.close(MESSAGE_TOO_BIG, "A socket may send at most 100 KB before its key is accepted.");
    request.socket.pause();
  });
}

function dropIfSilent(socket: Socket): void {
  let hasAnswered = true;
  const pinging = setInterval(() => {
    if (!hasAnswered) return socket.terminate();
    hasAnswered = false;
    socket.ping();
  }, PING_EVERY_MS);
  socket.on("pong", () => (hasAnswered = true)).once("close", () => clearInterval(pinging));
}
