import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Platform } from "../../services/runtime/platform.ts";
import { createEndpoint } from "./endpoint.ts";
import { createMemoryBudget } from "./memory-budget.ts";
import { router } from "./routes.ts";
import { serveWebSockets } from "./websocket.ts";

export interface Server {
  /** The GraphQL endpoint. */
  url: string;
  close(): Promise<void>;
}

/** How long replies that are under way may take to finish at shutdown. */
const DRAIN_MS = 5000;

/** A request that meets the closing of an idle connection is lost, so a proxy, which waits a minute, must close first. */
const IDLE_MS = 75_000;

export async function startServer(
  platform: Platform,
  { host, port }: { host: string; port: number },
  hasApi: boolean,
): Promise<Server> {
  const endpoint = hasApi ? createEndpoint(platform) : undefined;
  const claimMemory = createMemoryBudget();
  const server = createServer({ keepAliveTimeout: IDLE_MS }, await router(platform, endpoint, claimMemory)).listen(
    port,
    host,
  );
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    throw error.code === "EADDRINUSE" ? new Error(`Port ${port} is in use. Set PORT to another one.`) : error;
  });
  const closeWebSockets = endpoint && serveWebSockets(platform, server, endpoint, claimMemory);
  const { port: boundPort } = server.address() as AddressInfo;

  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${boundPort}/graphql`,
    async close(): Promise<void> {
      const idle = setInterval(() => server.closeIdleConnections(), 50);
      const cutOff = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
      await Promise.all([once(server.close(), "close"), closeWebSockets?.()]);
      clearInterval(idle);
      clearTimeout(cutOff);
    },
  };
}
