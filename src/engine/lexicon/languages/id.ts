import type { Words } from "../meanings.ts";

/** Indonesian */
export const id: Words = {
  commonWords:
    "dan | yang | di | untuk | dengan | ini | dari | tidak | anda | ke | pada | dalam | akan | atau | kami | bisa",
  available: "tersedia",
  outOfStock: "stok habis",
  negation: "tidak",
  outOf: "dari",
  countedThings: "ulasan",
  million: "juta",
  minutes: "menit | mnt",
  hours: "jam",
  perMonth: "bulan",
  timeFollows: "pukul",
  notFoundHeading: "halaman tidak ditemukan",
  signInHeading: "masuk",
  writtenBy: "oleh",
  authorCaption: "penulis",
  nameJoiner: "dan",
  seeAlso: "baca juga",
  advertisement: "iklan",
  nextPage: "berikutnya",
  searchResults: "hasil",
  ofTotal: "dari",
  relatedSearches: "penelusuran terkait",
  reviews: "ulasan",
  ingredientsHeading: "bahan [bahan]",
  stepsHeading: "cara membuat",
  price: "harga",
  brandCaption: "merek",
};
