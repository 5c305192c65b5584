import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { onTestFinished } from "vitest";

const usedPorts = new Set();

/** On an earlier site's port, a site would inherit what Selvage remembers of that origin. */
async function listenOnNewPort(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  if (!usedPorts.has(port)) return usedPorts.add(port);
  await once(server.close(), "close");
  return listenOnNewPort(server);
}

/**
 * A web site on loopback for one test. A route is a page's markup or a request handler; `routes` may be changed later.
 * `host` is 127.0.0.1 or localhost, which are two domains.
 */
export async function serveSite(routes, host = "127.0.0.1") {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push({ path: request.url, at: performance.now(), headers: request.headers });
    const route = routes[request.url];
    if (typeof route === "function") return route(request, response);
    response
      .writeHead(route ? 200 : 404, { "content-type": "text/html; charset=utf-8" })
      .end(route ?? "<h1>Not found</h1>");
  });
  await listenOnNewPort(server);
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  onTestFinished(close);
  const url = (path) => `http://${host}:${server.address()?.port}${path}`;
  return { routes, requests, url, close, requestsFor: (path) => requests.filter((request) => request.path === path) };
}

/** A port on which nothing listens. It is the near end of a connection, so no other test can be given it meanwhile. */
export async function refusingPort() {
  const site = await serveSite({});
  const socket = connect(Number(new URL(site.url("")).port), "127.0.0.1").on("error", () => {});
  await once(socket, "connect");
  return socket.localPort;
}

export const answer =
  (status, headers = {}, body = "") =>
  (_request, response) =>
    response.writeHead(status, headers).end(body);

export const html = (body) => answer(200, { "content-type": "text/html" }, body);

/** A route that holds its answers back until `release` is called. */
export function heldRoute(body) {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  return { release, route: (request, response) => released.then(() => html(body)(request, response)) };
}
