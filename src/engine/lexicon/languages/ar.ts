import type { Words } from "../meanings.ts";

/** Arabic */
export const ar: Words = {
  commonWords: "في | من | على | إلى | عن | مع | هذا | التي | الذي | أن | أو | جميع | هذه | ما | لا",
  available: "متوفر",
  negation: "غير",
  outOf: "من",
  minutes: "دقيقة | دقائق",
  hours: "ساعة | ساعات",
  beforeTime: "في",
  beforeNoon: "ص",
  afterNoon: "م",
  notFoundHeading: "الصفحة غير موجودة",
  signInHeading: "تسجيل الدخول",
  writtenBy: "بقلم | كتب | كتبت",
  publishedOn: "نشر | تاريخ النشر",
  updatedOn: "[آخر] تحديث",
  advertisement: "إعلان",
  nextPage: "التالي",
  searchResults: "نتائج | النتائج | نتيجة",
  ofTotal: "من",
  ingredientsHeading: "المكونات",
  stepsHeading: "طريقة التحضير",
  price: "[ال]سعر",
  delivery: "[ال](شحن/توصيل)",
  otherSum: "وفر | خصم | فوق",
};
