import { drawn, oneOf } from "../site.ts";

const KINDS = "Folding,Compact,Classic,Alpine,Studio,Garden,Harbour,Nordic,Slim,Twin,Rustic".split(",");
const THINGS = "stool,hammock,shelf,basket,trolley,ladder,rucksack,tripod,bench,crate,hook rail,easel,tray".split(",");
const BRANDS = ["Tarn", "Oakhurst", "Vela & Sons", "Brightwork", "Moorland", "Pellam"];
const SELLERS = ["Depot Direct", "Corner Traders", "Value Yard", "Upton Supplies"];
const COLOURS = ["Moss", "Scarlet", "Slate grey", "Ivory", "Indigo", "Amber", "Plum"];
const MATERIALS = ["Ash", "Canvas", "Aluminium", "Rattan", "Birch ply"];

export interface Ware {
  url: string;
  title: string;
  listPrice: number;
  shipping: number;
  sku: string;
  brand: string;
  seller: string;
  colour: string;
  material: string;
  /** In grams, like `load`. */
  weight: number;
  load: number;
}

export function wareOf(n: number): Ware {
  const between = (least: number, most: number, what: string): number =>
    least + Math.floor(drawn(what, n) * (most - least));
  return {
    url: `/p/${n}`,
    title: `${KINDS[n % KINDS.length]} ${THINGS[n % THINGS.length]} ${oneOf(["S", "M", "L", "XL"], "size", n)}`,
    listPrice: between(20, 240, "price") + 0.9,
    shipping: between(3, 9, "shipping") + 0.5,
    sku: `${oneOf(["AX", "BR", "CM"], "range", n)}-${4100 + n * 13}`,
    brand: oneOf(BRANDS, "brand", n),
    seller: oneOf(SELLERS, "seller", n),
    colour: oneOf(COLOURS, "colour", n),
    material: oneOf(MATERIALS, "material", n),
    weight: between(300, 990, "weight"),
    load: between(300, 990, "load"),
  };
}
