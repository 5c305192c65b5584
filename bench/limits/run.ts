import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { gzipSync } from "node:zlib";
import { CreateWorkflowDocument, createClient } from "../../src/sdk/index.ts";
import { millisecondsOf, report, settle } from "../load/rig.ts";
import { CASES, MB, pageOf, STORED, submission, times, uploads } from "./cases.ts";
import { OPERATOR_KEY, overSocket, post, startServer } from "./server.ts";

const COOKIE = "the-cookie-of-the-limit-runs";

const server = await startServer();
const operator = createClient({ url: server.url, key: OPERATOR_KEY });
const secrets = [OPERATOR_KEY, COOKIE];

async function newKey(): Promise<string> {
  const reply = await operator.request<{ createOrganization: { secret: string } }, unknown>(
    'mutation { createOrganization(input: { name: "Tenant" }) { secret } }',
    {},
  );
  secrets.push(reply.createOrganization.secret);
  return reply.createOrganization.secret;
}

async function refusal(measure: string, named: string, ask: () => Promise<string>): Promise<void> {
  let answer = "";
  const ms = await millisecondsOf(async () => (answer = await ask().catch(String)));
  const isNamed = answer.includes(named);
  report(measure, `${ms.toFixed(0)} ms${isNamed ? "" : `, but ${answer.slice(0, 200)}`}`, isNamed && ms < 1000);
}

async function limits(): Promise<void> {
  for (const operation of STORED) await post(server, OPERATOR_KEY, JSON.stringify(operation));
  await settle(operator);
  // The threads that test XPaths start on first use.
  await operator.request(
    'mutation { testXPath(input: { domain: "shop.example", attributes: [{ name: "a", type: TEXT, xpaths: ["1"] }] }) { values } }',
  );
  for (const [name, named, make] of CASES) {
    const operation = make();
    const body = Buffer.from(JSON.stringify(operation));
    await refusal(`${name}, HTTP`, named, async () => (await post(server, OPERATOR_KEY, body)).text());
    // A socket takes no large message, whatever is in it.
    if (body.length < MB) await refusal(`${name}, socket`, named, () => overSocket(server, OPERATOR_KEY, operation));
  }
  const large = uploads(1, 2 * MB);
  await refusal("a message of 2 MB, socket", "1 MB", () => overSocket(server, OPERATOR_KEY, large));
  await refusal("2 MB with no key, HTTP", "key", async () => (await post(server, "", JSON.stringify(large))).text());
  await refusal("2 MB with no key, socket", "key", () => overSocket(server, "", large));
}

/** The fetch carries a cookie, for the log to keep quiet about. */
async function bomb(): Promise<void> {
  const packed = gzipSync(pageOf(200 * MB));
  const origin = createServer(({ url }, response) =>
    url === "/robots.txt" ? response.end() : response.writeHead(200, { "content-encoding": "gzip" }).end(packed),
  ).listen(0, "127.0.0.1");
  await once(origin, "listening");
  const url = `http://127.0.0.1:${(origin.address() as AddressInfo).port}/`;
  const credentials = { domains: [url], cookies: [{ name: "session", value: COOKIE }] };
  const { createWorkflow } = await operator.request(CreateWorkflowDocument, { input: { name: "Bomb", credentials } });
  await refusal("a fetched page that unpacks to 200 MB", "10 MB", async () =>
    JSON.stringify(await operator.submit([url], { workflowId: createWorkflow.workflow?.id, waitSeconds: 60 })),
  );
  origin.close().closeAllConnections();
}

async function crowd(measure: string, keys: string[], body: Buffer<ArrayBuffer>): Promise<void> {
  // No reply is read before all have begun, as with slow clients.
  const responses = await Promise.all(keys.map((key) => post(server, key, body)));
  await Promise.all(responses.map((response) => response.body?.pipeTo(new WritableStream())));
  const answers = responses.map(({ status, headers }) =>
    status === 429 && headers.has("retry-after") ? "later" : status,
  );
  const [served, deferred] = [200, "later"].map((kind) => answers.filter((answer) => answer === kind).length);
  const isSound = Boolean(served) && Number(served) + Number(deferred) === keys.length;
  report(measure, `${served} answered, ${deferred} told when to come back`, isSound);
}

async function crowds(): Promise<void> {
  const keys: string[] = [];
  while (keys.length < 12) keys.push(await newKey());
  const bodyOf = (operation: object): Buffer<ArrayBuffer> => Buffer.from(JSON.stringify(operation));
  // One character past Latin-1 doubles the size of a string on the heap.
  const wide = times(11, (n) => ({ url: `https://a.example/${n}`, html: `€${pageOf(9 * MB)}` }));
  await crowd("twelve requests of 99 MB at once", keys, bodyOf(submission(wide)));
  await crowd("twelve submissions of 45 MB at once", keys, bodyOf(submission(wide.slice(0, 5))));
  const html = { query: '{ jobs(first: 4, filter: { domain: "large.example" }) { nodes { html } } }' };
  await crowd("thirty replies of 36 MB at once", Array(30).fill(OPERATOR_KEY), bodyOf(html));
  await crowd("300 requests at 20 a second", Array(300).fill(keys[0]), bodyOf({ query: "{ eventCursor }" }));
}

function isJson(line: string): boolean {
  try {
    return Boolean(JSON.parse(line));
  } catch {
    return false;
  }
}

try {
  await limits();
  await bomb();
  await crowds();
} finally {
  const exitCode = await server.stop();
  report("the server", exitCode === 0 ? "alive until it was stopped" : "dead", exitCode === 0);
  const lines = server.log().trim().split("\n");
  const amiss = lines.filter((line) => !isJson(line) || secrets.some((secret) => line.includes(secret)));
  report("log lines that are not JSON, or hold a key or a cookie", `${amiss.length} of ${lines.length}`, !amiss.length);
  for (const line of amiss) console.log(`      ${line}`);
}
