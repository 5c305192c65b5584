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
