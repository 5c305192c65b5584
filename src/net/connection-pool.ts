import { Agent, type ClientRequestArgs, request as httpRequest, type IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { urlToHttpOptions } from "node:url";
import type { buildConnector } from "undici";

export interface Message {
  method: string;
  headers: Record<string, string>;
  body: string | Uint8Array | undefined;
}

export interface ConnectionPool {
  /** Resolves once the response's headers are in. */
  send(url: URL, message: Message, signal: AbortSignal): Promise<IncomingMessage>;
  close(): void;
}

/** Node's 16 KB is too little for some sites' cookies and content security policies. */
const MAX_HEADER_BYTES = 128 * 1024;
/** Less than the five seconds after which common servers close an idle connection. */
const IDLE_MS = 4000;

/** Speaks HTTP/1.1 over the sockets that `connect` opens, and keeps them for the next request. */
export function createConnectionPool(connect: buildConnector.connector): ConnectionPool {
  const [plain, secure] = [agentFor("http:", connect), agentFor("https:", connect)];
  return {
    send: (url, { method, headers, body }, signal) =>
      new Promise((resolve, reject) => {
        const isSecure = url.protocol === "https:";
        const request = httpRequest({
          agent: isSecure ? secure : plain,
          host: urlToHttpOptions(url).hostname,
          port: url.port || (isSecure ? 443 : 80),
          path: url.pathname + url.search,
          method,
          headers: { host: url.host, ...headers, ...(body && { "content-length": Buffer.byteLength(body) }) },
          maxHeaderSize: MAX_HEADER_BYTES,
          // Reads what browsers read: folded headers, bare line feeds, control bytes. undici's parser cannot be told to.
          // Strictness guards a proxy against request smuggling, and these responses are passed on to nobody.
          insecureHTTPParser: true,
          signal,
        });
        let response: IncomingMessage | undefined;
        request.on("response", (incoming) => {
          response = incoming;
          resolve(incoming);
        });
        // A fault in the body is reported here, and its reader would only hear that the connection closed.
        request.on("error", (error) => (response && !response.complete ? response.destroy(error) : reject(error)));
        request.on("close", () => response || reject(new Error("it was answered with no HTTP response")));
        request.end(body);
      }),
    close() {
      plain.destroy();
      secure.destroy();
    },
  };
}

function agentFor(protocol: string, connect: buildConnector.connector): Agent {
  return Object.assign(new Agent({ keepAlive: true, timeout: IDLE_MS, maxFreeSockets: 16 }), {
    createConnection({ host, port }: ClientRequestArgs, done: (error: Error | null, socket?: Duplex) => void): void {
      const hostname = host ?? "";
      const target = { protocol, hostname, host: hostname.includes(":") ? `[${hostname}]` : hostname, port: `${port}` };
      connect(target, (error, socket) => done(error, socket ?? undefined));
    },
  });
}
