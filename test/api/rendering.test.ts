import { expect, test } from "vitest";
import { CreateWorkflowDocument } from "../../src/sdk/index.ts";
import { answer, serveSite } from "../kit/origin.ts";
import { runSelvage } from "../kit/selvage.ts";
import { productPage } from "../kit/shop.ts";
import { workflowOf } from "../kit/workflows.ts";
import { browserTest } from "../net/rendering.ts";

const selvage = await runSelvage();

const ROUTES = {
  "/p": '<!doctype html><title>Shop</title><div id="root"></div><noscript>Enable JavaScript to run this app.</noscript><script src="/app.js"></script>',
  "/app.js": (_request, response) =>
    response
      .writeHead(200, { "content-type": "text/javascript" })
      .end(`setTimeout(() => { root.innerHTML = '<h1>Copper kettle</h1><p class="price">$49.95</p>' }, 100)`),
};

test("an empty shell's result says that rendering is needed", async () => {
  const site = await serveSite(ROUTES);
  const [{ result }] = await selvage.operator.crawl([site.url("/p")]);
  expect(result).toMatchObject({ values: { price: null }, warnings: [{ code: "NEEDS_RENDERING" }] });
});

browserTest("a shell that stays empty when it is rendered is not told to be rendered", async () => {
  const site = await serveSite({ "/p": ROUTES["/p"] });
  const [job] = await (await workflowOf(selvage.operator, { fetch: { render: true }, urls: [site.url("/p")] })).run();
  expect(job.result.warnings).toMatchObject([{ code: "NEEDS_RENDERING", message: expect.stringContaining("waitFor") }]);
});

browserTest("a page's scripts are sent the cookies that its redirect set", async () => {
  const site = await serveSite({ ...ROUTES, "/in": answer(302, { location: "/p", "set-cookie": "seen=1" }) });
  await (await workflowOf(selvage.operator, { fetch: { render: true }, urls: [site.url("/in")] })).run();
  expect(site.requestsFor("/app.js")[0].headers.cookie).toBe("seen=1");
});

browserTest("with render on, the same extractor reads what the scripts wrote", async () => {
  const site = await serveSite(ROUTES);
  const [job] = await (
    await workflowOf(selvage.operator, { fetch: { render: true, waitFor: ".price" }, urls: [site.url("/p")] })
  ).run();
  expect(job.result).toMatchObject({ values: { title: "Copper kettle", price: 49.95 }, warnings: [] });
  expect(job.steps.map(({ name }) => name)).toEqual(["ROBOTS", "REQUEST", "RENDER", "EXTRACT"]);
});

browserTest(
  "a page that a script leaves for another is like a redirect: warned of, and subject to robots.txt",
  async () => {
    const site = await serveSite({
      ...ROUTES,
      "/robots.txt": "User-agent: *\nDisallow: /closed",
      "/sold-out": '<script>location = "/p"</script>',
      "/members": '<script>location = "/closed"</script>',
    });
    const urls = [site.url("/sold-out"), site.url("/members")];
    const [moved, closed] = await (await workflowOf(selvage.operator, { fetch: { render: true }, urls })).run();
    expect(moved).toMatchObject({ finalUrl: site.url("/p"), result: { warnings: [{ code: "REDIRECTED" }] } });
    expect([closed.failure.code, site.requestsFor("/closed")]).toEqual(["ROBOTS_DISALLOWED", []]);
  },
);

const cards = (from, count) =>
  Array.from({ length: count }, (_, at) => from + at)
    .map(
      (n) =>
        `<li><a href="/p/${n}"><img src="/${n}.jpg"><h2>Kettle no. ${n}</h2></a><p class="price">£${n}.50</p></li>`,
    )
    .join("");
const listOf = (rest) => `<html lang="en"><h1>Kettles</h1><ul id="rows">${cards(10, 4)}</ul>${rest}`;
const ADDING = `const more = [${JSON.stringify(cards(14, 4))}, ${JSON.stringify(cards(18, 4))}];
  const add = () => rows.insertAdjacentHTML("beforeend", more.shift() ?? "");`;
const LISTS = {
  "/click": listOf(`<button onclick="add(); this.hidden = !more.length">Load more</button><script>${ADDING}</script>`),
  "/scroll": listOf(`<style>li { height: 600px }</style><script>${ADDING}
    onscroll = () => scrollY + innerHeight > document.body.scrollHeight - 50 && add()</script>`),
  "/search": `<html lang="en"><input id="words"><button>Find</button><ul id="rows"></ul><script>${ADDING}
    document.querySelector("button").onclick = () => words.value === "kettle" && setTimeout(add, 300)</script>`,
};

async function readList(path, fetch) {
  const urls = [(await serveSite(LISTS)).url(path)];
  const [job] = await (
    await workflowOf(selvage.operator, { extractor: { pageType: "PRODUCT_LIST" }, fetch, urls })
  ).run();
  return job.failure ?? [job.result.values.title.length, ...job.result.warnings.map(({ code }) => code)];
}

test("a list with a button that loads more says that rows were left out", async () => {
  expect(await readList("/click")).toEqual([4, "ROWS_LEFT_OUT"]);
});

browserTest("actions click, scroll, fill and wait until a list is whole", { timeout: 180_000 }, async () => {
  const clicking = [{ kind: "CLICK_UNTIL_DONE", selector: "button" }];
  expect(await readList("/click", { renderWhenNeeded: true, actions: clicking })).toEqual([12]);
  expect(await readList("/scroll", { render: true, actions: [{ kind: "SCROLL_TO_END" }] })).toEqual([12]);
  const searching = [
    { kind: "CLICK", selector: "#consent", optional: true },
    { kind: "FILL", selector: "#words", text: "kettle" },
    { kind: "CLICK", selector: "button" },
    { kind: "WAIT", selector: "li" },
  ];
  expect(await readList("/search", { render: true, actions: searching })).toEqual([4]);
  expect(await readList("/search", { render: true, actions: [{ kind: "CLICK", selector: "#consent" }] })).toMatchObject(
    {
      code: "RENDER_FAILED",
      message: 'Action 1 (CLICK) found nothing at "#consent".',
    },
  );
});

test("actions that could not be taken are refused with their paths", async () => {
  const actions = [{ kind: "CLICK" }, { kind: "FILL", selector: "a[" }, { kind: "WAIT", milliseconds: 60_000 }];
  const { errors } = await selvage.operator.mutate(CreateWorkflowDocument, { name: "Bad", fetch: { actions } });
  expect(errors.map(({ path }) => path.slice(1).join("."))).toEqual(
    ["", ".0.selector", ".1.text", ".1.selector", ".2.milliseconds"].map((rest) => `actions${rest}`),
  );
});

browserTest("only pages that need it are rendered, and then all of their layout", { timeout: 180_000 }, async () => {
  const priced = (shown) => `<html lang="en"><main class="offer"><h1 class="name">Copper kettle</h1>
    <p id="cost" class="price">${shown}</p><p class="stock">In stock</p><p class="text">Brand: Hearthside</p>
    <p>SKU: KT-1040</p><button class="buy">Add to basket</button></main><script>cost.textContent = "£49.95"</script>`;
  const site = await serveSite({
    ...ROUTES,
    "/plain": productPage(0),
    "/late": priced(""),
    "/stale": priced("£59.95"),
  });
  const { id } = await workflowOf(selvage.operator, { fetch: { renderWhenNeeded: true } });
  const read = async (path) => {
    const input = { pages: [{ url: site.url(path) }], workflowId: id, waitSeconds: 50 };
    const job = await selvage.operator.job((await selvage.operator.submit(input)).jobs[0].id);
    return [job.steps.some(({ name }) => name === "RENDER"), job.result.values.price];
  };
  expect(await read("/plain")).toEqual([false, 19.95]);
  expect(await read("/p")).toEqual([true, 49.95]);
  expect(await read("/stale")).toEqual([false, 59.95]);
  expect(await read("/late")).toEqual([true, 49.95]);
  expect(await read("/stale")).toEqual([true, 49.95]);
  expect(site.requestsFor("/late")).toHaveLength(1);
});
