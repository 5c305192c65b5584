import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Webhook } from "standardwebhooks";
import { expect, onTestFinished, test } from "vitest";
import * as sdk from "../../src/sdk/index.ts";
import { scratchFiles } from "../kit/files.ts";
import { selvageProcess } from "../kit/process.ts";
import { migratedDatabase, OPERATOR_KEY, TEST_SETTINGS, userOf } from "../kit/selvage.ts";
import { productPage, ware } from "../kit/shop.ts";

const { folder } = scratchFiles();

/** A shop and a receiver behind a new self-signed certificate for localhost. */
async function serveSecurely(name) {
  const [key, cert] = [join(folder, `${name}.key`), join(folder, `${name}.pem`)];
  const making = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2";
  const subject = ["-subj", `/CN=${name}`, "-addext", "subjectAltName=DNS:localhost"];
  execFileSync("openssl", [...making.split(" "), ...subject, "-keyout", key, "-out", cert], { stdio: "pipe" });
  const heard = [];
  const server = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, async (request, response) => {
    heard.push({ path: request.url, headers: request.headers, body: await text(request) });
    response.writeHead(request.url === "/robots.txt" ? 404 : 200, { "content-type": "text/html" }).end(productPage(1));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { cert, heard, url: (path, host = "localhost") => `https://${host}:${server.address().port}${path}` };
}

test("a page is fetched and delivered over HTTPS, and a bad certificate is told nothing", {
  timeout: 120_000,
}, async () => {
  const [trusted, unknown] = [await serveSecurely("trusted"), await serveSecurely("unknown")];
  const database = await migratedDatabase();
  onTestFinished(database.drop);
  const settings = { ...TEST_SETTINGS, ...database.variables, NODE_EXTRA_CA_CERTS: trusted.cert };
  const user = userOf(await selvageProcess(["serve"], settings).prints(/http:\S+\/graphql/), OPERATOR_KEY);
  const { secret } = await user.mutate(sdk.CreateWebhookDocument, { url: trusted.url("/hook") });
  await user.mutate(sdk.CreateWebhookDocument, { url: unknown.url("/hook") });

  const [job, ...refused] = await user.crawl([trusted.url("/p"), unknown.url("/p"), trusted.url("/q", "127.0.0.1")]);
  expect(job.result.values.price).toBe(ware(1).price);
  const failure = { code: "NETWORK_ERROR", message: expect.stringMatching(/certificate/i) };
  expect(refused).toMatchObject([{ failure }, { failure }]);

  const attempts = async () =>
    (await user.request(sdk.WebhooksDocument)).webhooks.map(({ deliveries }) => deliveries.nodes[0].attempts[0]);
  await expect.poll(attempts).toMatchObject([{ problem: failure.message }, { httpStatus: 200 }]);
  const { body, headers } = trusted.heard.find(({ path }) => path === "/hook");
  expect(new Webhook(secret).verify(body, headers).data.values.price).toBe(ware(1).price);
  expect(trusted.heard.map(({ path }) => path)).toEqual(["/robots.txt", "/p", "/hook"]);
  expect(unknown.heard).toEqual([]);
});
