// The Robots Exclusion Protocol, RFC 9309.
import { type FetchFailure, requestFailure, statusFailure } from "./fetch-failure.ts";
import type { HttpClient } from "./http-client.ts";

export { type Robots, readRobots } from "./robots-rules.ts";

export type RobotsFetch = { kind: "rules"; text: string } | FetchFailure;

/** Section 2.5 asks that at least 500 KiB be read. */
const MAX_ROBOTS_BYTES = 512 * 1024;
const NO_RULES: RobotsFetch = { kind: "rules", text: "" };

export async function fetchRobots(client: HttpClient, origin: string): Promise<RobotsFetch> {
  const response = await client.request(new URL("/robots.txt", origin).href, {
    maxBytes: MAX_ROBOTS_BYTES,
    followRedirects: true,
    read: (status) => (status < 300 ? "start" : "nothing"),
  });
  // Section 2.3.1.2: redirects that lead nowhere mean that there is no file.
  if (!response.ok) return response.code === "HTTP_ERROR" ? NO_RULES : requestFailure(response);
  if (response.status >= 300) {
    const failure = statusFailure(response);
    const message = `${failure.message} Its robots.txt has to be read before any page.`;
    return failure.retryable ? { ...failure, message } : NO_RULES;
  }
  // TextDecoder drops a byte order mark. Postgres cannot store NUL.
  const text = new TextDecoder().decode(response.body).replaceAll("\0", "");
  if (response.body.length < MAX_ROBOTS_BYTES) return { kind: "rules", text };
  // Half a rule would cover more paths than the whole one.
  return { kind: "rules", text: text.slice(0, Math.max(text.lastIndexOf("\n"), text.lastIndexOf("\r")) + 1) };
}
