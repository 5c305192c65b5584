import { expect, test } from "vitest";
import { parseDate } from "../../../src/engine/values/date.ts";

test.each([
  ["2024-03-04", ""],
  ["2024/3/4", ""],
  ["20240304", ""],
  ["Published on March 4th, 2024 by Ann", ""],
  ["4 Mar 2024", ""],
  ["the 4th of March, 2024", "en"],
  ["2024 m. kovo 4 d.", "lt"],
  ["2024. gada 4. marts", "lv"],
  ["04-Mar-24", ""],
  ["Mar. 4, 2024", "de"],
  ["Montag, 4. März 2024", "de"],
  ["4. Maerz 2024", "de"],
  ["4 marca 2024", ""],
  ["mar. 4 mars 2024", "fr"],
  ["4 de marzo de 2024", "en"],
  ["4 марта 2024 г.", "ru"],
  ["2024. március 4.", "hu"],
  ["2024年3月4日", ""],
  ["2024년 3월 4일", ""],
  ["ngày 4 tháng 3 năm 2024", "vi"],
  ["4 มีนาคม 2567", "th"],
  ["٤ مارس ٢٠٢٤", "ar"],
  ["4 آذار (مارس) 2024", "ar"],
  ["4 March / mars 2024", "en"],
  ["03/04/2024", "en-US"],
  ["04/03/2024", "en-GB"],
  ["04.03.24", "de"],
  ["24/03/04", "ja"],
  ["March 4-6, 2024", "en"],
  ["4–6 March 2024", "en"],
  ["March 4 - April 2, 2024", "en"],
  ["4.-6. März 2024", "de"],
  ["Mon 4 March - Wed 6 March 2024", "en"],
  ["Monday, March 4 – Wednesday, March 6, 2024", "en"],
  ["04.03. - 06.03.2024", "de"],
  ["4.-6.3.2024", "de"],
  ["4 March 2024, updated 2024-05-06", "en"],
  ["March 4, 2024 · 5 min read", "en"],
  ["March 4, 2024 | 3:45 min", "en"],
  ["March 4, 2024, 12 comments", "en"],
  ["March 4, 2024 - 3 hours ago", "en"],
  ["March 4, 2024 | 2h ago", "en"],
  ["Issue 12 March 4, 2024", "en"],
])("%j in %j is the fourth of March", (text, language) => {
  expect(parseDate(text, language ? { language } : {})).toBe("2024-03-04");
});

test.each([
  ["2024-03-04T19:30:00.123Z", "19:30:00Z"],
  ["2024-03-04T19:30-05:00", "19:30:00-05:00"],
  ["2024-03-04 19:30:15 +0530", "19:30:15+05:30"],
  ["2024-03-04T19:30", "19:30:00"],
  ["20240304T193000Z", "19:30:00Z"],
  ["Mon, 04 Mar 2024 19:30:00 GMT", "19:30:00Z"],
  ["Mon, 4 Mar 24 19:30 -0800", "19:30:00-08:00"],
  ["Mon Mar 4 19:30:00 EST 2024", "19:30:00-05:00"],
  ["Mon Mar 04 2024 19:30:00 GMT+0100 (CET)", "19:30:00+01:00"],
  ["1709580600", "19:30:00Z"],
  ["1709580600000", "19:30:00Z"],
  ["March 4, 2024 at 7:30 p.m. PST", "19:30:00-08:00"],
  ["March 4, 2024 12:05 AM", "00:05:00"],
  ["March 4, 2024 12pm", "12:00:00"],
  ["March 4, 2024 7:30 PM ET", "19:30:00"],
  ["March 4, 2024 7:30 PM IST", "19:30:00"],
  ["7:30 PM EST, Mon March 4, 2024", "19:30:00-05:00"],
  ["March 4, 2024, 7-9pm EST", "19:00:00-05:00"],
  ["March 4, 2024 11:00 - 2:00 pm", "11:00:00"],
  ["4 March 2024 10:00-12:00", "10:00:00"],
  ["4. März 2024 um 19.30 Uhr", "19:30:00"],
  ["4 mars 2024 à 19h30", "19:30:00"],
  ["2024年3月4日(月) 午後7時30分", "19:30:00"],
  ["2024. 3. 4. 오후 7:30", "19:30:00"],
  ["2024年3月4日 下午7点半", "19:30:00"],
])("%j has its time", (text, time) => {
  expect(parseDate(text, {})).toBe(`2024-03-04T${time}`);
});

test.each([
  [{}],
  [{ language: "en" }],
  [{ language: "en-CA" }],
  [{ language: "en-US", region: "GB" }],
  [{ language: "en", region: "FR" }],
  [{ language: "es-US" }],
  [{ language: "ja" }],
  [{ language: "xx" }],
])("%j does not settle the order of day and month", (locale) => {
  expect(parseDate("03/04/2024", locale)).toBeUndefined();
  expect(parseDate("13/04/2024", locale)).toBe("2024-04-13");
  expect(parseDate("04/13/2024", locale)).toBe("2024-04-13");
});

test("a month is also read in the language that the page's words are in, and in either Bengali spelling", () => {
  expect(parseDate("4 آذار 2024", { language: "en", languages: ["ar", "en"] })).toBe("2024-03-04");
  expect(parseDate("Mar 4, 2024", { language: "en", languages: ["fi", "en"] })).toBe("2024-03-04");
  for (const month of ["জানুয়ারি", "জানুয়ারী"]) expect(parseDate(`৪ ${month} ২০২৪`, { language: "bn" })).toBe("2024-01-04");
});

test.each([
  "",
  "yesterday",
  "4 March / April 2024",
  "@ann1989 Jul 10",
  "Episode 3 - 4 March 2024",
  "March 4",
  "March 2024",
  "2024",
  "2023-02-29",
  "31 April 2024",
  "13/13/2024",
  "0000-00-00",
  "2024-03-04T25:00:00",
  "v1.2.10",
  "25/12/24",
  "4 listopada 2024",
  "4 apples 2024",
  "192.168.10.12",
  "555-12-34-56",
])("%j is no date", (text) => {
  expect(parseDate(text, {})).toBeUndefined();
});

test("the page's language tells apart a name that two languages share", () => {
  expect(parseDate("4 listopada 2024", { language: "pl" })).toBe("2024-11-04");
  expect(parseDate("4. listopada 2024.", { language: "hr" })).toBe("2024-10-04");
});

test("a range over the new year starts in the old one", () => {
  expect(parseDate("30 December - 2 January 2025", {})).toBe("2024-12-30");
});
