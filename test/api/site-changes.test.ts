import { expect, test } from "vitest";
import { playLife } from "../../bench/lives/playing.ts";
import { catalogue } from "../../bench/lives/shops/catalogue.ts";
import { outfitter } from "../../bench/lives/shops/outfitter.ts";
import { siteOf } from "../../bench/lives/shops/shop.ts";
import { warehouse } from "../../bench/lives/shops/warehouse.ts";
import { parseSteps } from "../../bench/lives/steps.ts";
import * as sdk from "../../src/sdk/index.ts";
import { OPERATOR_KEY, runSelvage } from "../kit/selvage.ts";
import { range, ware } from "../kit/shop.ts";

const selvage = await runSelvage();
const domain = "shop.example";

test.each([
  ["a heal learns no price from category pages", "nothing,teachPrice,category,nothing", "DEGRADED"],
  ["a lesson during a split test leaves another taught field right", "nothing,teach,split,teachPrice,nothing"],
  ["classes that change places during a split test are noticed and healed", "nothing,teach,split,move,nothing"],
  ["a field that was taught by its caption is read on translated pages", "nothing,teach,translate,nothing,nothing"],
  ["taught fields are healed although the earlier jobs are deleted", "nothing,teach,nothing,deleteAndRedesign,nothing"],
])("%s", async (_name, steps, state = "HEALTHY") => {
  const plan = { site: siteOf(outfitter), steps: parseSteps(steps), uploads: true };
  const origin = { domain, put: (path) => `https://${domain}${path}` };
  const { life, customer } = await playLife({ url: selvage.url, operatorKey: OPERATOR_KEY }, origin, plan);
  expect(life.counts, life.log.join("\n")).toMatchObject({ wrong: 0, lost: 0 });
  const { health } = await customer.standing();
  expect(health.state, JSON.stringify(health)).toBe(state);
});

test("a healed price column stays empty in a row that has other numbers but no price", async () => {
  const plan = { site: catalogue, steps: parseSteps("unprice,teach,sale,hash,teachPrice,redesign"), uploads: true };
  const origin = { domain, put: (path) => `https://${domain}${path}` };
  const { life } = await playLife({ url: selvage.url, operatorKey: OPERATOR_KEY }, origin, plan);
  expect(life.counts, life.log.join("\n")).toMatchObject({ wrong: 0, lost: 0 });
});

/** Teaches one field on the first two pages of `before`, and returns its values on those of `after`. */
async function taughtThenChanged({ pageType, field, rightOn, before, after }) {
  const user = await selvage.newOrganization();
  const crawl = async (design, numbers) => {
    const pages = numbers.map((n) => ({ url: `https://${domain}/${n}`, html: design(n) }));
    const jobs = await user.crawl(pages, pageType);
    await user.settle();
    return jobs;
  };
  const examples = (await crawl(before, range(6))).map(({ id }, n) => ({ jobId: id, values: { [field]: rightOn(n) } }));
  expect((await user.mutate(sdk.TeachSchemaDocument, { examples: examples.slice(0, 2) })).errors).toEqual([]);
  await user.settle();
  const jobs = await crawl(after, range(6, 10));
  return Promise.all(jobs.map(async ({ id }) => (await user.job(id)).result.values[field]));
}

test.each([' <span class="badge">Best seller</span>', " - Sale!", " (new)"])(
  "a taught title leaves out %s, which other pages add inside its element",
  async (addition) => {
    const page = (badge) => (n) =>
      `<title>${ware(n).title}</title><main><h1 class="name">${ware(n).title}${badge}</h1>
    <p class="cost">EUR ${ware(n).price}</p><button>Add to basket</button></main>`;
    const titles = await taughtThenChanged({
      ...{ pageType: "PRODUCT", field: "title", rightOn: (n) => ware(n).title },
      ...{ before: page(""), after: page(addition) },
    });
    expect(titles).toEqual(range(6, 10).map((n) => ware(n).title));
  },
);

test("a taught headline is healed without the site's name or a kicker", async () => {
  const headline = (n) => `${["Ferry", "Bridge", "Harbour", "Market"][n % 4]} reopens after ${n + 2} weeks of repairs`;
  const text = (n) =>
    `<p>The council said on day ${n} that the work had ended early and under its budget.</p>`.repeat(6);
  const headlines = await taughtThenChanged({
    ...{ pageType: "ARTICLE", field: "title", rightOn: headline },
    before: (n) =>
      `<title>${headline(n)} | The Courier</title><article><h1 class="head">${headline(n)}</h1>${text(n)}</article>`,
    after: (
      n,
    ) => `<title>${headline(n)} | The Courier</title><meta property="og:title" content="${headline(n)} | The Courier">
      <div class="story"><header class="top"><h1><span class="kicker">${["Transport", "Trade"][n % 2]}:</span>
      <span class="line">${headline(n)}</span></h1></header><section class="body">${text(n)}</section></div>`,
  });
  expect(headlines).toEqual(range(6, 10).map(headline));
});

test("a taught location is found by its caption after the classes are renamed", async () => {
  const location = (n) => ["Leeds", "Remote", "Porto, Portugal", "Upper Largo", "Graz"][n % 5];
  const page = (prefix) => (n) =>
    `<title>Welder, grade ${n}</title><div class="${prefix}page"><h1 class="${prefix}role">Welder, grade ${n}</h1>
    <dl class="${prefix}facts"><dt class="${prefix}key">Team</dt><dd class="${prefix}team">${["Hulls", "Decks"][n % 2]}</dd>
    <dt class="${prefix}key">Location</dt><dd class="${prefix}place">${location(n)}</dd></dl>
    <div class="${prefix}text"><h2>Responsibilities</h2><p>You will weld plates in yard ${n}, and check the seams of others.</p></div>
    <a class="${prefix}go" href="/apply">Apply now</a></div>`;
  const locations = await taughtThenChanged({
    ...{ pageType: "JOB_POSTING", field: "location", rightOn: location },
    ...{ before: page(""), after: page("qz-") },
  });
  expect(locations).toEqual(range(6, 10).map(location));
});

test("a colour of two words is not cut short by a heal that saw only single words", async () => {
  const plan = {
    site: siteOf(warehouse),
    steps: parseSteps("nothing,teach,hash,move,revert,override,rollBack"),
    uploads: true,
  };
  const origin = { domain, put: (path) => `https://${domain}${path}` };
  const { life } = await playLife({ url: selvage.url, operatorKey: OPERATOR_KEY }, origin, plan);
  expect(life.counts.wrong, life.log.join("\n")).toBe(0);
});
