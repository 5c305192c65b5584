import { request as httpRequest } from "node:http";
import { request as httpsRequest } from "node:https";
import { isIP, isIPv6, type Socket } from "node:net";
import { unescape as percentDecode } from "node:querystring";
import { urlToHttpOptions } from "node:url";
import { buildConnector } from "undici";
import type { AllowList } from "./address-guard.ts";
import { permittedAddresses } from "./guarded-connector.ts";
import { RequestError } from "./http-failure.ts";
import { httpUrl } from "./redirect.ts";

const TUNNEL_TIMEOUT_MS = 10_000;
const MAX_ADDRESSES_TRIED = 3;

/** Reads SELVAGE_PROXIES: name=URL, separated by commas. An error quotes no URL, since it may hold a password. */
export function parseProxies(text: string): Map<string, string> {
  const proxies = new Map<string, string>();
  for (const [index, entry] of text.split(",").entries()) {
    if (entry.trim() === "") continue;
    const [, name, address = ""] = /^([\w.-]+)\s*=(.*)$/s.exec(entry.trim()) ?? [];
    const fault = (problem: string): Error =>
      new Error(
        `SELVAGE_PROXIES: entry ${index + 1} ${problem}. Write eu=http://user:password@proxy.example:3128,us=… ` +
          "and percent-encode any , / ? or # in a password.",
      );
    const url = httpUrl(address.trim());
    if (!name) throw fault("does not start with a name and =");
    if (proxies.has(name)) throw fault("repeats a name");
    if (url?.pathname !== "/" || url.search || url.hash) throw fault("is not an http or https URL with no path");
    proxies.set(name, address.trim());
  }
  return proxies;
}

/**
 * Opens sockets through the operator's proxy. The target is resolved and judged here, and the proxy is asked for that
 * very address: given the name, it could resolve it to another.
 */
export function proxyConnector(allowList: AllowList, proxyUrl: string): buildConnector.connector {
  const proxy = httpUrl(proxyUrl);
  if (!proxy) throw new TypeError("A proxy is an http or https URL.");
  const secure = buildConnector({});

  return (options, done) => {
    const isSecure = options.protocol === "https:";
    const port = options.port || (isSecure ? "443" : "80");
    permittedAddresses(allowList, options.hostname)
      .then((found) => {
        // Many proxies have no IPv6.
        const targets = found
          .toSorted((a, b) => a.family - b.family)
          .slice(0, MAX_ADDRESSES_TRIED)
          .map(({ address }) => `${isIPv6(address) ? `[${address}]` : address}:${port}`);
        return tunnelToFirst(proxy, targets);
      })
      .then((httpSocket) => (isSecure ? secure({ ...options, httpSocket }, done) : done(null, httpSocket)))
      .catch((error: Error) => done(error, null));
  };
}

async function tunnelToFirst(proxy: URL, targets: string[]): Promise<Socket> {
  let status = 0;
  for (const target of targets) {
    const answer = await askForTunnel(proxy, target);
    status = answer.status;
    if (status >= 200 && status < 300) return answer.socket;
    answer.socket.destroy();
    if (status < 500) break;
  }
  if (status >= 500 || status === 429) throw new Error(`the proxy could not reach it (HTTP ${status})`);
  const refused = status === 407 ? "its credentials in SELVAGE_PROXIES" : "to open a tunnel";
  throw new RequestError("NETWORK_ERROR", `The proxy refused ${refused} (HTTP ${status}).`);
}

function askForTunnel(proxy: URL, target: string): Promise<{ status: number; socket: Socket }> {
  const credentials = Buffer.from(percentDecode(`${proxy.username}:${proxy.password}`)).toString("base64");
  const hostname = urlToHttpOptions(new URL(proxy.origin)).hostname ?? "";
  return new Promise((resolve, reject) => {
    const request = (proxy.protocol === "https:" ? httpsRequest : httpRequest)(proxy.origin, {
      method: "CONNECT",
      path: target,
      headers: { host: target, ...(proxy.username && { "proxy-authorization": `Basic ${credentials}` }) },
      // Node would check the proxy's certificate against the Host header.
      servername: isIP(hostname) ? "" : hostname,
      agent: false,
      timeout: TUNNEL_TIMEOUT_MS,
    });
    request
      .on("connect", ({ statusCode = 0 }, socket) => resolve({ status: statusCode, socket: socket.setTimeout(0) }))
      .on("timeout", () => request.destroy())
      // Node's message names the proxy's address, which is the operator's business.
      .on("error", ({ code }: NodeJS.ErrnoException) => reject(new Error(`the proxy did not answer (${code})`)))
      .end();
  });
}
