export interface Product {
  shelf: string;
  slug: string;
  name: string;
  maker: string;
  sku: string;
  price: string;
  was?: string;
  rating: number;
  reviews: number;
  inStock: boolean;
}

type Row = [name: string, maker: string, price: string, rating: number, reviews: number, was?: string];

const ROWS: Row[] = [
  ["Copper kettle", "Hearthside", "49.95", 4.6, 128, "64.00"],
  ["Oak chopping board", "Millrace", "24.50", 4.8, 61],
  ["Linen apron", "Warp & Weft", "32.00", 4.2, 17],
  ["Cast iron skillet", "Hearthside", "58.75", 4.9, 342, "72.00"],
  ["Stoneware jug", "Slipware Co", "19.99", 4.4, 45],
  ["Bread knife", "Millrace", "41.25", 4.7, 89, "55.00"],
  ["Enamel colander", "Slipware Co", "15.40", 4.1, 23],
  ["Wool pot holder", "Warp & Weft", "9.80", 3.9, 12],
];

export const PRODUCTS: Product[] = ROWS.map(([name, maker, price, rating, reviews, was], index) => ({
  slug: name.toLowerCase().replaceAll(" ", "-"),
  sku: `KT-${1040 + index * 7}`,
  shelf: `${"ABC"[index % 3]}-${12 + index * 5}`,
  inStock: index % 4 !== 2,
  ...{ name, maker, price, rating, reviews, was },
}));

/** The products from this one on publish no structured data, so only a learnt schema or the page itself can give them. */
export const MARKED_UP = 5;
