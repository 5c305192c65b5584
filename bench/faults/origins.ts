import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { productPage } from "../../test/kit/shop.ts";
import { auditAll, newCustomer } from "./customer.ts";
import { type Route, type Site, sendPage, serveSite } from "./site.ts";
import type { Stage } from "./stage.ts";
import { until } from "./waiting.ts";

const HTML = { "content-type": "text/html" };

const hang: Route = () => {};

const drip: Route = (response) => {
  response.writeHead(200, HTML);
  const timer = setInterval(() => response.write(" "), 200);
  response.on("close", () => clearInterval(timer));
};

const breakOff: Route = (response) => {
  response.writeHead(200, { ...HTML, "content-length": 100_000 }).write(productPage(9), () => response.destroy());
};

const loop: Route = (response) => response.writeHead(302, { location: "/p/1" }).end();

/** Ten megabytes that unpack to ten gigabytes. */
const bomb: Route = (response) => {
  const member = gzipSync(Buffer.alloc(10_000_000, " "));
  response.writeHead(200, { ...HTML, "content-encoding": "gzip" }).end(Buffer.concat(Array(1000).fill(member)));
};

/** Bad origins fail their own jobs and hold up no other. Then SIGTERM lets a request under way finish. */
export async function origins(stage: Stage): Promise<string> {
  const database = await stage.database();
  const selvage = await stage.start(["serve"], database);
  const [unlucky, other] = [await newCustomer(stage, selvage.url), await newCustomer(stage, selvage.url)];
  const visit = async (route: Route, failure?: string): Promise<unknown> =>
    unlucky.submit((await serveSite(stage, { "/p/1": route })).products(1, 1), { failure });

  await visit(loop, "HTTP_ERROR");
  await visit(bomb, "TOO_LARGE");
  for (const route of [hang, drip, breakOff]) {
    await visit((response, nth, request) =>
      nth > 1 ? sendPage(response, productPage(1)) : route(response, nth, request),
    );
    // Four attempts take over two minutes.
    if (!stage.isShort) await visit(route, "NETWORK_ERROR");
  }
  const stuck: Site[] = [];
  while (stuck.length < (stage.isShort ? 1 : 40))
    stuck.push(await serveSite(stage, { "/p/1": (response, nth) => nth > 1 && sendPage(response, productPage(1)) }));
  await unlucky.submit(stuck.flatMap((site) => site.products(1, 1)));
  await until("requests that hang", () => stuck.every((site) => site.visits("/p/1").length), 5);
  const healthy = await serveSite(stage);
  await unlucky.submit(healthy.products(10));
  await until("the healthy site's pages", () => healthy.visits("/p/9").length);
  assert.ok(stuck[0].visits("/p/1").length < 2, "Hosts that hang held up another.");
  await unlucky.audit();

  let answer = (): void => {};
  const slow = await serveSite(stage, {
    "/p/0"(response) {
      answer = () => sendPage(response, productPage(0));
    },
  });
  await other.submit(slow.products(20));
  await until("the request", () => slow.visits("/p/0").length, 5);
  const exited = selvage.kill("SIGTERM");
  setTimeout(answer, 1000);
  assert.equal(await exited, 0);
  assert.deepEqual(selvage.errors(), []);

  await stage.start(["serve"], { ...database, PORT: new URL(selvage.url).port });
  const jobs = await auditAll([unlucky, other]);
  assert.equal(slow.visits().length, 21, "After SIGTERM, robots.txt or a page was fetched again.");
  return `${jobs} jobs on origins that hang, drip, break off, loop or send a bomb; SIGTERM repeated no request`;
}
