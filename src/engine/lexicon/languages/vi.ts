import type { Words } from "../meanings.ts";

/** Vietnamese */
export const vi: Words = {
  commonWords: "và | của | cho | có | với | các | là | trong | được | không | những | tại | một | này | sản",
  inStock: "còn hàng",
  outOfStock: "hết hàng",
  million: "triệu",
  currencyNames: "VND đồng",
  minutes: "phút",
  hours: "giờ",
  perMonth: "tháng",
  monthWord: "tháng | thg",
  dateJoiner: "năm",
  beforeTime: "lúc",
  notFoundHeading: "không tìm thấy trang",
  signInHeading: "đăng nhập",
  advertisement: "quảng cáo",
  nextPage: "tiếp",
  searchResults: "kết quả",
  ingredientsHeading: "nguyên liệu",
  price: "giá",
  skuCaption: "mã sản phẩm",
  brandCaption: "thương hiệu",
};
