import { expect, test } from "vitest";
import { parseSalary } from "../../../src/engine/values/salary.ts";

const _ = undefined;

test.each([
  ["$50,000 - $70,000 a year", "en", 50000, 70000, "USD", "YEAR"],
  ["£50-60k p.a.", "en", 50000, 60000, "GBP", "YEAR"],
  ["$20/hr - $25.50/hr", "en", 20, 25.5, "USD", "HOUR"],
  ["$50,000 – $60,000 CAD", "en", 50000, 60000, "CAD", _],
  ["45.000 bis 55.000 € brutto/Jahr", "de", 45000, 55000, "EUR", "YEAR"],
  ["ab 14,50 € pro Stunde", "de", 14.5, _, "EUR", "HOUR"],
  ["entre 30 et 35 k€ par an", "fr", 30000, 35000, "EUR", "YEAR"],
  ["Up to £400 per day", "en", _, 400, "GBP", "DAY"],
  ["R$ 3.500,00 por mês", "pt", 3500, 3500, "BRL", "MONTH"],
  ["月給25万円～30万円", "ja", 250000, 300000, "JPY", "MONTH"],
  ["₹12-18 LPA", "en", 1200000, 1800000, "INR", "YEAR"],
  ["от 80 000 руб. в месяц", "ru", 80000, _, "RUB", "MONTH"],
  ["40 hours per week, $20 an hour", "en", 20, 20, "USD", "HOUR"],
  ["£30,000, 4 days a week", "en", 30000, 30000, "GBP", _],
  ["$90k plus annual bonus", "en", 90000, 90000, "USD", _],
  ["$90k + 401k", "en", 90000, 90000, "USD", _],
  ["$100k+", "en", 100000, _, "USD", _],
  ["$2,000 bi-weekly", "en", 2000, 2000, "USD", _],
  ["50000-60000", "en", 50000, 60000, _, _],
  ["$60,000 and 25 days of leave", "en", 60000, 60000, "USD", _],
  ["$401k", "en", 401000, 401000, "USD", _],
  ["€ 3.000,- tot € 4.000,- per maand", "nl", 3000, 4000, "EUR", "MONTH"],
  ["$52,000, paid monthly", "en", 52000, 52000, "USD", _],
  ["$22.50, paid weekly", "en", 22.5, 22.5, "USD", _],
  ["£24,000 for a four-day week", "en", 24000, 24000, "GBP", _],
  ["$3,000 twice a month", "en", 3000, 3000, "USD", _],
  ["£2,500 per month / £30,000 per year", "en", 2500, 2500, "GBP", "MONTH"],
  ["$18.50 per hour, paid twice a month", "en", 18.5, 18.5, "USD", "HOUR"],
  ["£45,000 - £5k car allowance", "en", 45000, 45000, "GBP", _],
  ["£50 - 60k", "en", 50000, 60000, "GBP", _],
  ["₹3.5 - 8 LPA", "en", 350000, 800000, "INR", "YEAR"],
  ["£12.50 - 40 hours a week", "en", 12.5, 12.5, "GBP", _],
  ["Over £30,000", "en", 30000, _, "GBP", _],
  ["Not less than £30,000", "en", 30000, _, "GBP", _],
  ["No more than £30,000", "en", _, 30000, "GBP", _],
  ["£30,000 max", "en", _, 30000, "GBP", _],
  ["£30,000 minimum", "en", 30000, _, "GBP", _],
  ["> 40.000 €", "de", 40000, _, "EUR", _],
  ["unter 40.000 €", "de", _, 40000, "EUR", _],
  ["$80,000 per year - $95,000 per year", "en", 80000, 95000, "USD", "YEAR"],
])("parseSalary(%j)", (text, language, min, max, currency, period) => {
  expect(parseSalary(text, { language })).toEqual({ min, max, currency, period });
});

test.each(["", "Competitive", "Competitive + 401(k)", "3-5 years of experience", "37.5 hours per week", "Grade 7"])(
  "%j is no salary",
  (text) => {
    expect(parseSalary(text, { language: "en" })).toBeUndefined();
  },
);

test.each(["13. Monatsgehalt", "13 Gehälter pro Jahr", "50-60 TEUR p.a."])(
  "%j is too little for its period",
  (text) => {
    expect(parseSalary(text, { language: "de" })).toBeUndefined();
  },
);

test.each(["$1 - $1", "$65,000 - $55,000", "$50,000 - $60,00", "$45-$55,000"])("%j is no range of pay", (text) => {
  expect(parseSalary(text, { language: "en" })).toBeUndefined();
});
