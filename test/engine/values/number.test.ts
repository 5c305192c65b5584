import { expect, test } from "vitest";
import { parseCount, parseNumber } from "../../../src/engine/values/number.ts";
import { parseRating } from "../../../src/engine/values/rating.ts";

test.each([
  ["1,250", "en", 1250],
  ["1,250", "de", 1.25],
  ["1.250", "de", 1250],
  ["1.250", undefined, 1.25],
  ["−3,5", "fr", -3.5],
  ["A-35", "en", 35],
  ["Length: 5m", "en", 5],
  ["1.1k", "en", 1100],
  ["-73.985664", "de", -73.985664],
  ["-$5.20", "en", -5.2],
  ["Change: −EUR 5,20", "de", -5.2],
  ["$-5.20", "en", -5.2],
  ["3000 K", "en", 3000],
  ["2700K", "en", 2700],
  ["250K", "en", 250000],
  ["$50 K", "en", 50000],
  ["3.1E-05", "en", 0.000031],
  ["1,5e3", "de", 1500],
  ["6.02 × 10²³", "en", 6.02e23],
  ["4.7 x 10^-3", "en", 0.0047],
  ["2½", "en", 2.5],
  ["-½", "en", -0.5],
  ["1 1/2", "en", 1.5],
  ["1-3/4 in", "en", 1.75],
  ["3/8 inch", "en", 0.375],
  ["(87)", "en", 87],
  ["CO2: 120 g", "en", 120],
  ["120 m2", "en", 120],
  ["12 kg (26 lb)", "en", 12],
  ["4.5 out of 5 stars", "en", 4.5],
  ["9,2/10", "de", 9.2],
])("parseNumber(%j) in %s", (text, language, value) => {
  expect(parseNumber(text, { language })).toBe(value);
});

test.each([
  ...["none", "(2.5)", "($5)", "- 5", "5-", "10-20", "10 to 20", "12:30", "5 ft 11 in", "1920x1080"],
  ...["10²", "2^10", "4/5", "24/7", "1/2/2024", "5M", "300 K", "1e999"],
])("%j is not wholly understood as a number", (text) => {
  expect(parseNumber(text, { language: "en" })).toBeUndefined();
});

test.each([
  ["1.2k", "en", 1200],
  ["1,284 reviews", "de", 1284],
  ["About 1.230.000 results (0,45 seconds)", "en", 1230000],
  ["1,2 Mio.", "de", 1200000],
  ["3万", "ja", 30000],
  ["1億2000万", "ja", 120000000],
  ["12 B", "tr", 12000],
  ["2 mil avaliações", "pt", 2000],
  ["1.5M views", "en", 1500000],
  ["(87)", "en", 87],
  ["4.5 (87)", "en", 87],
  ["4 out of 5 stars, 120 ratings", "en", 120],
  ["Showing 1–20 of 1,284 results", "en", 1284],
  ["1-10 of 100", "en", 100],
  ["4.5/5 - 120 reviews", "en", 120],
  ["4.5 - 120 reviews", "en", 120],
  ["4.5 120 reviews", "en", 120],
  ["No reviews yet", "en", 0],
  ["4.5", "en", undefined],
  ["4.0", "en", undefined],
  ["4.5 out of 5", "en", undefined],
  ["5 stars", "en", undefined],
  ["5.0 rating", "en", undefined],
  ["-3", "en", undefined],
  ["Write a review", "en", undefined],
])("parseCount(%j) in %s", (text, language, count) => {
  expect(parseCount(text, { language })).toBe(count);
});

test.each([
  ["4.5", 4.5, undefined],
  ["4,5", 4.5, undefined],
  ["4.5 stars", 4.5, undefined],
  ["5-star rating 4.2", 4.2, undefined],
  ["5-Sterne-Bewertung: 4,2", 4.2, undefined],
  ["5 star rating, 1.2k reviews", 5, undefined],
  ["1,284", 1284, undefined],
  ["4.5 out of 5", 4.5, 5],
  ["3½ out of 5", 3.5, 5],
  ["4 1/2 stars", 4.5, undefined],
  ["Rated 4.50 stars out of 5 by 12 customers", 4.5, 5],
  ["9,2/10", 9.2, 10],
  ["4,5 von 5 Sternen", 4.5, 5],
  ["4,5 sur 5 étoiles", 4.5, 5],
  ["5つ星のうち4.3", 4.3, 5],
  ["5 üzerinden 4,2", 4.2, 5],
  ["4.3 颗星，最多 5 颗星", 4.3, 5],
  ["90%", 90, 100],
  ["★★★★☆", 4, 5],
  ["(120) 4.5", 4.5, undefined],
  ["120 reviews, 4.5", 4.5, undefined],
  ["4.5 of 10 reviews", 4.5, undefined],
  ["4 rating", 4, undefined],
])("parseRating(%j)", (text, value, best) => {
  expect(parseRating(text, {})).toEqual({ value, best });
});

test.each(["", "★★★★★", "3 reviews", "(4)", "Not rated"])("%j is no rating", (text) => {
  expect(parseRating(text, {})).toBeUndefined();
});

test("a unit before a slash names no scale", () => {
  expect(parseRating("4,14 € / 100 ml", {})?.best).toBeUndefined();
});

test("machine-readable numbers ignore the page's language", () => {
  expect(parseRating("4.667", { language: "de" }, { exact: true })).toEqual({ value: 4.667 });
  expect(parseNumber("52.520", { language: "de" }, { exact: true })).toBe(52.52);
  expect(parseCount("12.0", { language: "de" }, { exact: true })).toBe(12);
});
