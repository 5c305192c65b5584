import type { Job } from "../../../db/jobs.ts";
import type { WorkflowVersion } from "../../../db/workflows.ts";
import { cookieHeader } from "../../../net/custom-headers.ts";
import type { HttpClient } from "../../../net/http-client.ts";
import type { Platform } from "../../runtime/platform.ts";
import { WRONG_KEY } from "../../runtime/vault.ts";
import type { Credentials } from "./credentials.ts";

export interface RequestOptions {
  client: HttpClient;
  /** The workflow's headers and cookies, if this request may carry them. */
  credentials: Record<string, string>;
  language: string | undefined;
}

/** How a job's next request is to be sent, or why it cannot be. */
export function requestOptions(
  { http, proxies, vault }: Platform,
  job: Job,
  version: WorkflowVersion | undefined,
): RequestOptions | string {
  const { proxy, language } = version?.settings.fetch ?? {};
  const client = proxy ? proxies.get(proxy) : http;
  if (!client) return `The proxy "${proxy}" is not in this worker's SELVAGE_PROXIES.`;
  const options = { client, credentials: {}, language: language ?? undefined };
  if (!version?.settings.credentials?.domains.includes(job.host) || !isOwnHost(job)) return options;
  if (!version.credentials) return "This job needs the headers and cookies of a workflow that has been deleted.";

  const opened = vault.decrypt(version.credentials);
  if (!opened) return `The workflow's headers and cookies cannot be read. ${WRONG_KEY}`;
  const { headers, cookies } = JSON.parse(opened) as Credentials;
  const pairs = [...headers, ...(cookies.length > 0 ? [{ name: "cookie", value: cookieHeader(cookies) }] : [])];
  return { ...options, credentials: Object.fromEntries(pairs.map(({ name, value }) => [name.toLowerCase(), value])) };
}

/** After a redirect, only the submitted origin may be sent credentials, or its https twin. */
function isOwnHost({ url, targetUrl }: Job): boolean {
  const [submitted, target] = [new URL(url), new URL(targetUrl)];
  return submitted.host === target.host && (target.protocol === "https:" || submitted.protocol === "http:");
}
