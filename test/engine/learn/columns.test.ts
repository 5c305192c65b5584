import { expect, test } from "vitest";
import { learn } from "../../../src/engine/learn/learn.ts";
import { attributesNamed } from "../../../src/engine/schema/schema.ts";
import { range } from "../../kit/shop.ts";
import { pageOf } from "../extraction/pages.ts";
import { itemOf, money, siteOf } from "./shop.ts";

const HOW = { pageType: "PRODUCT_LIST", shared: false } as const;
const CLASSES = { price: "price", fee: "fee", made: "made", depot: "depot" };
const itemsOn = (page: number) => range(7, page * 7).map(itemOf);
const column = (page: number, name: string) => itemsOn(page).map((item) => item[name]);

/** Each page has all seven workshops in both columns, in other rows. */
function lists(from: number, count: number, classes = CLASSES) {
  const card = ({ number, title, price, workshop }) =>
    `<li class="card"><img src="/${number}.jpg"><h2><a href="/item/${number}">${title}</a></h2><b class="${classes.price}">${money(price)}</b>
    <p>Delivery <b class="${classes.fee}">${money(3 + (number % 3))}</b></p>
    <p>Ships from <i class="${classes.depot}">${itemOf(number + 3).workshop}</i></p><p>Made by <i class="${classes.made}">${workshop}</i></p>`;
  return range(count, from).map((page) =>
    pageOf(`<h1>Pots</h1><ul>${itemsOn(page).map(card).join("")}</ul>`, `/list/${page}`),
  );
}

function shopTaught(name: string) {
  const site = siteOf(
    lists(0, 2),
    range(2).map((page) => ({ [name]: column(page, name) })),
    "PRODUCT_LIST",
  );
  site.visit(lists(0, 8));
  return site;
}

test("a new field with a value for each row is a column, though it is taught alone", () => {
  const site = shopTaught("workshop");
  expect(attributesNamed(site.schema, "workshop")[0].selectors[0].within).toBeDefined();
  expect(site.values(lists(9, 1)[0]).workshop).toEqual(column(9, "workshop"));
});

test("a column of prices whose class moves to the delivery charge is withheld, noticed and healed", () => {
  const site = shopTaught("price");
  const moved = lists(8, 6, { ...CLASSES, price: "amount", fee: "price" });
  expect(site.values(moved[0]).price).toEqual(column(8, "price"));
  expect(site.visit([...moved, ...moved]).driftingFields).toContain("price");
  expect(site.heal()).toMatchObject({ isBetter: true, unrepaired: [] });
  expect(site.values(moved[0]).price).toEqual(column(8, "price"));
});

test("a heal does not take another column with the same values for the taught one", () => {
  const site = shopTaught("workshop");
  const failing = lists(8, 5, { ...CLASSES, made: "maker", depot: "made" });
  site.schema = learn(site.schema, { ...HOW, pages: failing, good: lists(0, 4), fields: ["workshop"] }).schema;
  expect(site.values(failing[0]).workshop).toEqual(column(8, "workshop"));
});

test("a taught column never gives another column's cells, from the first page where its class has moved", () => {
  const [moved] = lists(8, 1, { ...CLASSES, made: "maker", depot: "made" });
  expect([null, column(8, "workshop")]).toContainEqual(shopTaught("workshop").values(moved).workshop);
});

test("a heal of one column leaves alone another of which it has no memory", () => {
  const site = shopTaught("workshop");
  const taught = attributesNamed(site.schema, "workshop");
  const untaught = lists(0, 4).map((_, at) => pageOf(`<h1>Pans ${at}</h1><dl><dt>None yet</dl>`, `/pans/${at}`));
  const { schema } = learn(site.schema, { ...HOW, pages: lists(8, 5), good: untaught, fields: ["price"] });
  expect(attributesNamed(schema, "workshop")).toEqual(taught);
});
