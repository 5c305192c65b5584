import type { Words } from "../meanings.ts";

/** Thai */
export const th: Words = {
  commonWords: "า | น | ร | อ | ก | เ | ง | ม | ย | ว | ด | ท",
  inStock: "มีสินค้า",
  outOfStock: "สินค้าหมด | ไม่มีสินค้า",
  dateJoiner: "พ.ศ. | ค.ศ.",
  beforeTime: "เวลา",
  price: "ราคา",
};
