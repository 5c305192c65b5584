import { expect, test } from "vitest";
import { extract, parsePage } from "../../../src/engine/index.ts";
import { detectLanguage } from "../../../src/engine/lexicon/detect-language.ts";
import { parseAvailability } from "../../../src/engine/values/availability.ts";

/** A language, then the captions of a delivery charge, a former price, the price and a SKU, and two stock notices. */
const SHOPS = [
  "ru | Доставка | Старая цена | Цена со скидкой | Артикул | Товар есть в наличии | Скоро будет в наличии",
  "ja | 配送料 | メーカー希望小売価格 | 販売価格 | 商品コード | 在庫があります | 現在在庫切れです",
  "zh-CN | 运费 | 原价 | 促销价 | 商品编号 | 库存充足 | 即将有货",
  "zh-TW | 運費 | 建議售價 | 優惠價 | 商品貨號 | 尚有庫存 | 補貨中",
  "ko | 배송비 | 소비자가 | 판매가 | 상품코드 | 재고 있음 | 재고가 없습니다",
  "uk | Доставка | Стара ціна | Акційна ціна | Код товару | Є в наявності | Незабаром у наявності",
  "ar | الشحن | السعر الأصلي | السعر الحالي | رمز المنتج | متوفر في المخزون | غير متوفر حالياً",
  "el | Μεταφορικά | Αρχική τιμή | Τελική τιμή | Κωδικός προϊόντος | Άμεσα διαθέσιμο | Σύντομα διαθέσιμο",
  "bg | Доставка | Стара цена | Промо цена | Каталожен номер | В наличност | Продуктът не е наличен",
  "sl | Poštnina | Stara cena | Akcijska cena | Šifra izdelka | Izdelek je na zalogi | Kmalu spet na zalogi",
  "hr | Dostava | Stara cijena | Akcijska cijena | Šifra artikla | Dostupno odmah | Uskoro dostupno",
  "sr-Latn | Poštarina | Stara cena | Akcijska cena | Šifra artikla | Na stanju | Trenutno nema na stanju",
  "sr-Cyrl | Поштарина | Стара цена | Акцијска цена | Шифра артикла | На стању | Ускоро на стању",
  'he | דמי משלוח | מחיר קודם | מחיר מבצע | מק"ט | קיים במלאי | בקרוב במלאי',
  "vi | Phí vận chuyển | Giá niêm yết | Giá bán | Mã sản phẩm | Còn hàng | Tạm thời hết hàng",
  "id | Ongkos kirim | Harga awal | Harga promo | Kode produk | Stok tersedia | Segera tersedia",
  "th | ค่าจัดส่ง | ราคาเดิม | ราคาพิเศษ | รหัสสินค้า | มีสินค้าอยู่ | สินค้าหมดแล้ว",
  "lt | Pristatymas | Sena kaina | Kaina su nuolaida | Prekės kodas | Yra sandėlyje | Šiuo metu nėra sandėlyje",
  "lv | Piegāde | Vecā cena | Akcijas cena | Preces kods | Ir noliktavā | Drīzumā būs pieejams",
  "et | Tarne | Vana hind | Soodushind | Tootekood | Laos olemas | Hetkel ei ole laos",
  "fa | هزینه ارسال | قیمت اصلی | قیمت فعلی | شناسه محصول | موجود در انبار | در انبار موجود نمی‌باشد",
  "hi | डिलीवरी शुल्क | मूल कीमत | बिक्री मूल्य | उत्पाद कोड | स्टॉक में है | अभी स्टॉक में नहीं है",
  "bn | ডেলিভারি চার্জ | আগের দাম | বর্তমান মূল্য | পণ্যের কোড | স্টকে আছে | শীঘ্রই স্টকে আসছে",
].map((row) => row.split(" | "));

test.each(SHOPS)("a product page in %s", (language, delivery, former, current, sku, inStock, outOfStock) => {
  const valuesWith = (notice) => {
    const html = `<html lang="${language}"><title>Orion K2</title><h1>Orion K2</h1>
      <p>${delivery}: 25 €</p><p>${former}: 120 €</p><p>${current}: 99 €</p><p>${notice}</p><p>${sku}: KT-2041</p>`;
    return extract(parsePage(html, { url: "https://shop.example/orion" }), { pageType: "PRODUCT" }).values;
  };
  expect(valuesWith(inStock)).toMatchObject({ price: 99, regular_price: 120, availability: "InStock", sku: "KT-2041" });
  expect(valuesWith(outOfStock)).toMatchObject({ price: 99, availability: "OutOfStock" });
});

test.each(SHOPS)("stock notices in %s are read where the language is not known", (...row) => {
  expect(row.slice(-2).map((notice) => parseAvailability(notice))).toEqual(["InStock", "OutOfStock"]);
});

test.each([
  ["ru", "Главная. Поиск по сайту. Добавить в корзину. Отзывы и описание"],
  ["uk", "Головна. Пошук по сайту. Додати в кошик. Відгуки та опис"],
  ["bg", "Начало. Търсене в сайта. Добави в количката. Доставка на поръчка"],
  ["sr", "Почетна. Претрага. Додај у корпу. Цена је са порезом"],
  ["sr", "Početna. Pretraga. Dodaj u korpu. Uslovi za kupovinu"],
  ["hr", "Početna. Pretraži. Dodaj u košaricu. Uvjeti za kupnju"],
  ["sl", "Domov. Iskanje. Dodaj v košarico. Izdelek je na zalogi"],
  ["ja", "在庫あり。個数を選んでカートに入れる。ご購入の目的"],
  ["zh", "首页 加入购物车 关于我们 产品价格"],
  ["ar", "الرئيسية. أضف إلى السلة. المزيد من المنتجات"],
  ["fa", "صفحه اصلی. افزودن به سبد خرید. قیمت محصولات"],
])("a shop's labels tell %s from its neighbours", (language, text) => {
  expect(detectLanguage(text)).toBe(language);
});
