import { expect, test } from "vitest";
import * as sdk from "../../src/sdk/index.ts";
import { classic, itemOf, modern, money } from "../engine/learn/shop.ts";
import { runSelvage } from "../kit/selvage.ts";
import { range } from "../kit/shop.ts";

const selvage = await runSelvage();
const domain = "pots.example";
const truthOf = (n) => ({ ...itemOf(n), box: `Box ${n}` });
const truths = (numbers, ...names) =>
  numbers.map((n) => Object.fromEntries(names.map((name) => [name, truthOf(n)[name]])));

async function shop() {
  const user = await selvage.newOrganization();
  const valuesOf = async (jobs) => {
    await user.settle();
    return Promise.all(jobs.map(async ({ id }) => (await user.job(id)).result.values));
  };
  return {
    valuesOf,
    async crawl(design, numbers) {
      const jobs = await user.crawl(
        numbers.map((n) => ({ url: `https://${domain}/item/${n}`, html: design(itemOf(n)) })),
      );
      await user.settle();
      return jobs;
    },
    async teach(jobs, values) {
      const examples = values.map((one, at) => ({ jobId: jobs[at].id, values: one }));
      expect((await user.mutate(sdk.TeachSchemaDocument, { examples })).errors).toEqual([]);
      await user.settle();
    },
    async pin() {
      const { schema } = (await user.request(sdk.DomainDocument, { name: domain })).domain;
      await user.mutate(sdk.PinSchemaDocument, { id: schema.id });
    },
    async heals() {
      const { runs } = (await user.request(sdk.DomainHistoryDocument, { name: domain })).domain;
      return runs.nodes.flatMap(({ trigger, outcome }) => (trigger === "DRIFT" ? outcome : []));
    },
    async reextracted(jobs) {
      await user.mutate(sdk.ReextractDocument, { domain });
      return valuesOf(jobs);
    },
  };
}

// In the modern design the classes of the classic one are on an instalment and on the box.
test.each([
  ["taught", ["price", "workshop"]],
  ["discovered", ["workshop"]],
])("a lesson on a redesigned page does not vouch for a price that was %s on the old one", async (_how, names) => {
  const { crawl, teach, valuesOf } = await shop();
  await teach(await crawl(classic, range(6)), truths(range(2), ...names));
  const jobs = await crawl(modern, range(2));
  const before = await valuesOf(jobs);
  expect(before).toMatchObject(truths(range(2), "price"));

  await teach(jobs, truths(range(2), "box"));
  expect(await valuesOf(jobs)).toEqual(before.map((values, n) => ({ ...values, box: truthOf(n).box })));
  expect(await valuesOf(await crawl(modern, [7]))).toMatchObject(truths([7], "price", "box"));
  expect(await valuesOf(await crawl(modern, range(6, 10)))).toMatchObject(
    truths(range(6, 10), "price", "workshop", "box"),
  );
});

test("a field that is taught again after a redesign is still read from the stored pages of the old design", async () => {
  const { crawl, teach, reextracted } = await shop();
  const old = await crawl(classic, range(4));
  await teach(old, truths(range(2), "price", "workshop"));
  const redesigned = await crawl(modern, range(3));
  await teach(redesigned, truths(range(2), "price", "workshop"));
  expect(await reextracted([...old, ...redesigned])).toMatchObject(
    truths([...range(4), ...range(3)], "price", "workshop"),
  );
});

test("a lesson on one of two known layouts gives no wrong value on the other, where a heal finds its fields", async () => {
  const { crawl, teach, reextracted, heals } = await shop();
  const both = (item) => (item.number % 2 ? modern(item) : classic(item));
  const jobs = await crawl(both, range(8));
  await teach([jobs[0], jobs[2]], truths([0, 2], "price", "workshop"));
  expect(await reextracted(jobs)).toMatchObject(
    range(8).map((n) => ({ price: truthOf(n).price, workshop: n % 2 ? null : truthOf(n).workshop })),
  );

  for (const from of [10, 20, 30]) jobs.push(...(await crawl(modern, range(6, from))));
  const numbers = [...range(8), ...range(6, 10), ...range(6, 20), ...range(6, 30)];
  expect(await reextracted(jobs)).toMatchObject(truths(numbers, "price", "workshop"));
  expect(await heals()).toEqual(["PUBLISHED"]);
});

function plainWith({ price, fee, made, depot }) {
  return (item) =>
    classic(
      item,
      `<p class="offer">Price: <b class="${price}">${money(item.price)}</b></p><p>Delivery <b class="${fee}">£3.95</b></p>
      <p>Made by <i class="${made}">${item.workshop}</i></p><p>Ships from <i class="${depot}">${itemOf(item.number + 3).workshop}</i></p>`,
    ).replace(/<tr><th>Workshop.*?<\/tr>/, "");
}
const plain = plainWith({ price: "price", fee: "fee", made: "workshop", depot: "depot" });
/** The layout stays, but the classes of the price and the workshop move to their neighbours. */
const retouched = plainWith({ price: "now", fee: "price", made: "origin", depot: "workshop" });

test("classes that move soon after a lesson give no wrong value, and are healed", async () => {
  const { crawl, teach, valuesOf } = await shop();
  await teach(await crawl(plain, range(6)), truths(range(2), "price", "workshop"));
  const jobs = await crawl(retouched, [10]);
  expect(await valuesOf(jobs)).toMatchObject(truths([10], "price", "workshop"));
  jobs.push(...(await crawl(retouched, range(11, 11))));
  expect(await valuesOf(jobs)).toMatchObject(truths(range(12, 10), "price", "workshop"));
});

test("with nothing but its examples to go by, a field follows its caption when its class moves", async () => {
  const { crawl, teach, valuesOf } = await shop();
  await teach(await crawl(plain, range(2)), truths(range(2), "price", "workshop"));
  expect(await valuesOf(await crawl(retouched, [3, 4]))).toMatchObject(truths([3, 4], "price", "workshop"));
});

test("an example of one field is no good page for another that has strayed on it", async () => {
  const { crawl, teach, valuesOf } = await shop();
  await teach(await crawl(plain, range(6)), truths(range(2), "workshop"));
  await teach(await crawl(retouched, [6, 7]), truths([6, 7], "price"));
  expect(await valuesOf(await crawl(retouched, range(12, 10)))).toMatchObject(
    truths(range(12, 10), "price", "workshop"),
  );
});

test("a lesson after classes have moved leaves the old pages their values", async () => {
  const { crawl, teach, reextracted } = await shop();
  const old = await crawl(plain, range(3));
  await teach(old, truths(range(2), "workshop"));
  const moved = await crawl(retouched, range(2, 3));
  await teach(moved, truths(range(2, 3), "workshop"));
  expect(await reextracted([...old, ...moved])).toMatchObject(truths(range(5), "workshop"));
});

test("a lesson that contradicts an earlier one on the same design replaces it", async () => {
  const { crawl, teach, reextracted } = await shop();
  const jobs = await crawl(classic, range(3));
  await teach(jobs, [{ workshop: "Box 0" }, { workshop: "Box 1" }]);
  await teach(jobs, truths(range(2), "workshop"));
  const [bare] = await crawl((item) => classic(item).replace(/<tr><th>Workshop.*?<\/tr>/, "<tr></tr>"), [5]);
  expect(await reextracted([...jobs, bare])).toMatchObject([...truths(range(3), "workshop"), { workshop: null }]);
});

test("an example says nothing against a field that it does not name", async () => {
  const { crawl, teach, reextracted } = await shop();
  const jobs = await crawl((item) => (item.number < 2 ? classic(item) : modern(item)), range(4));
  await teach(jobs, truths(range(4), "workshop"));
  await teach(jobs, [...truths(range(2), "workshop"), ...truths([2], "box")]);
  expect(await reextracted(jobs)).toMatchObject(truths(range(4), "workshop"));
});

test("a correction comes before an earlier selector of which its examples say nothing", async () => {
  const { crawl, teach, reextracted } = await shop();
  const withDepot = (item) =>
    classic(item).replace("</table>", `</table><p>Depot <u class="depot">Yard ${item.number}</u></p>`);
  const both = await crawl(withDepot, range(2));
  await teach(both, [{ workshop: "Yard 0" }, { workshop: "Yard 1" }]);
  await teach(await crawl(classic, [2, 3]), truths([2, 3], "workshop"));
  expect(await reextracted(both)).toMatchObject(truths(range(2), "workshop"));
});

test("a drift casts no doubt on the stored pages from before it", async () => {
  const { crawl, teach, reextracted, valuesOf, pin } = await shop();
  const old = await crawl(plain, range(12));
  await teach(old, truths(range(2), "workshop"));
  await pin();
  const moved = await crawl((item) => retouched(item).replace("Made by", "From"), range(12, 20));
  expect((await valuesOf(moved)).at(-1).workshop).toBeNull();
  expect(await reextracted(old)).toMatchObject(truths(range(12), "workshop"));
});

test("lessons that arrive together are all kept", async () => {
  const { crawl, teach, reextracted } = await shop();
  const jobs = await crawl(classic, range(3));
  const names = ["price", "workshop", "box"];
  await Promise.all(names.map((name) => teach(jobs, truths(range(2), name))));
  expect(await reextracted(jobs)).toMatchObject(truths(range(3), ...names));
});
