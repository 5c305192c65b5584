import { expect, test } from "vitest";
import { scratchFiles } from "../kit/files.ts";
import { HOUSE, housePage, houseValues } from "../kit/homes.ts";
import { selvageProcess } from "../kit/process.ts";
import { productPage, range, redesignedPage, ware } from "../kit/shop.ts";

const { file } = scratchFiles();
const pages = range(3).map((n) => file(`ware-${n}.html`, productPage(n, { markup: n < 2 })));
const run = (...args) => selvageProcess(args).exited;

async function extractWith(schema, page) {
  return JSON.parse((await run("extract", "--schema", file("schema.json", schema), page)).stdout);
}

test("discover prints a schema that extract reads a sibling with", async () => {
  const { stdout, code } = await run("discover", pages[0], pages[1]);
  expect(code).toBe(0);
  const { values, evidence } = await extractWith(stdout, pages[2]);
  expect(values).toMatchObject(ware(2));
  expect(evidence.find(({ field }) => field === "price").source).toBe("SCHEMA");
});

test.each([[[]], [["--examples", file("price.json", JSON.stringify({ "ware-0.html": { price: ware(0).price } }))]]])(
  "a schema learnt with %j is not trusted on a design that has its price's class on something else",
  async (options) => {
    const { stdout } = await run("discover", ...options, pages[0], pages[1]);
    const redesigned = file(
      "new.html",
      redesignedPage(2, '<p class="cost">Lid <strong class="now">EUR 3.95</strong></p>'),
    );
    expect((await extractWith(stdout, redesigned)).values.price).toBe(ware(2).price);
    const trusted = JSON.stringify({ ...JSON.parse(stdout), layouts: undefined });
    const { values, evidence } = await extractWith(trusted, redesigned);
    const { conflicts } = evidence.find(({ field }) => field === "price");
    expect([values.price, ...conflicts.map(({ value }) => value)].sort()).toEqual([ware(2).price, 3.95]);
  },
);

test("a selector that is changed in a schema file's attributes holds on its layouts", async () => {
  const schema = JSON.parse((await run("discover", pages[0], pages[1])).stdout);
  schema.attributes.push({ name: "was", type: "NUMBER", origin: "TAUGHT", selectors: [{ expression: "//del" }] });
  schema.attributes.find(({ name }) => name === "title").selectors = [{ expression: "//main/h1[1]" }];
  const { values, evidence } = await extractWith(JSON.stringify(schema), pages[2]);
  expect(values.was).toBe(ware(2).price + 15);
  expect(evidence.find(({ field }) => field === "title").selector).toBe("//main/h1[1]");
});

test("examples add fields; one that is not found is named, and the rest are still learnt", async () => {
  const examples = file(
    "examples.json",
    JSON.stringify({ "ware-0.html": { was: 34.95, colour: "Vermilion" }, [pages[1]]: { was: 37.95 } }),
  );
  const { stdout, stderr, code } = await run("discover", "--examples", examples, pages[0], pages[1]);
  expect({ code, stderr }).toEqual({ code: 1, stderr: expect.stringMatching(/ware-0\.html: .*colour/) });
  expect((await extractWith(stdout, pages[2])).values).toMatchObject({ ...ware(2), was: 40.95 });
});

test("a new field's values are numbers or text as they are written, and a mix is refused in either order", async () => {
  async function learnt(first, second) {
    const examples = JSON.stringify({ "ware-0.html": { was: first }, "ware-1.html": { was: second } });
    const { stdout, stderr } = await run("discover", "--examples", file("was.json", examples), pages[0], pages[1]);
    return `${JSON.parse(stdout).attributes.find(({ name }) => name === "was")?.type} ${stderr}`.trim();
  }
  expect(await learnt(34.95, 37.95)).toBe("NUMBER");
  expect(await learnt("34.95", "37.95")).toMatch(/^TEXT .*its examples are quoted/);
  expect(await learnt("34.95", 37.95)).toContain('The values of "was" differ in type');
  expect(await learnt(34.95, "37.95")).toContain('The values of "was" differ in type');
});

test.each([
  ['{"price": 19.95}', "under its name"],
  ['{"absent.html": {"price": 19.95}}', '"absent.html" is none of the pages given'],
])("the examples %s are refused", async (content, message) => {
  expect(await run("discover", "--examples", file("bad.json", content), pages[0])).toEqual({
    code: 1,
    stdout: "",
    stderr: expect.stringContaining(message),
  });
});

test("a definition from a file is taught, and its schema holds it", async () => {
  const homes = range(3).map((n) => file(`home-${n}.html`, housePage(n)));
  const definition = file("house.json", JSON.stringify(HOUSE));
  const examples = file("homes.json", JSON.stringify({ "home-0.html": houseValues(0), "home-1.html": houseValues(1) }));
  const { stdout } = await run("discover", "--definition", definition, "--examples", examples, homes[0], homes[1]);
  expect(await extractWith(stdout, homes[2])).toMatchObject({ pageType: "CUSTOM_HOUSE", values: houseValues(2) });

  const bare = file("bare.json", JSON.stringify({ ...JSON.parse(stdout), definition: undefined }));
  expect((await run("extract", "--schema", bare, homes[2])).stderr).toContain("needs that type's --definition");
  const bad = file("bad.json", JSON.stringify({ ...HOUSE, fields: [{ name: "floor area", kind: "number" }] }));
  expect((await run("extract", "--definition", bad, homes[2])).stderr).toMatch(
    /bad\.json fields\.0\.name: A field's name/,
  );
});

test("a preset is printed with no server, and reads as its file does", async () => {
  const home = file("home.html", housePage(1));
  const printed = file("preset.json", (await run("types", "show", "real-estate-listing")).stdout);
  const { stdout } = await run("extract", "--type", "real-estate-listing", home);
  expect(JSON.parse(stdout).pageType).toBe("CUSTOM_REAL_ESTATE_LISTING");
  expect((await run("extract", "--definition", printed, home)).stdout).toBe(stdout);
});
