import { expect, test } from "vitest";
import { read } from "../extraction/pages.ts";

const column = (...lines: string[]) => `<div>${lines.map((line) => `<p>${line}</p>`).join("")}</div>`;
const row = (...cells: string[]) => `<tr><td>${cells.join("<td>")}`;
const WEEK = ["Mon-Fri 9am-5pm", "Saturday 10am-2pm"];

test.each([
  [column("Mon-Fri", "Saturday") + column("9am-5pm", "10am-2pm"), WEEK],
  [column("Sunday", "Mon-Fri", "Saturday") + column("Closed", "9am-5pm", "10am-2pm"), WEEK],
  [column("Day", "Mon-Fri", "Saturday") + column("Hours", "9am-5pm", "10am-2pm"), WEEK],
  [column("Mon-Fri", "Saturday", "Holidays") + column("9am-5pm", "10am-2pm", "Closed"), WEEK],
  [`<table>${row("Mon-Fri<br>Saturday", "9am-5pm<br>10am-2pm")}</table>`, WEEK],
  [`<table>${row("Mon-Fri", "Saturday")}${row("9am-5pm", "10am-2pm")}</table>`, WEEK],
  [column("Weekdays", "Mon-Fri", "9am-5pm", "Saturday", "10am-2pm"), WEEK],
  [`<table>${row("Monday", "")}${row("Tuesday", "9am-1pm<br>2pm-5pm")}</table>`, ["Tuesday 9am-1pm, 2pm-5pm"]],
  [column("Mon-Fri", "Saturday", "Sunday") + column("9am-5pm", "10am-2pm"), null],
  [column("Mon-Fri", "Saturday") + column("9am-1pm", "2pm-5pm", "10am-2pm"), null],
  [`<table>${row("9am-5pm", "Mon-Fri")}${row("10am-2pm", "Saturday")}</table>`, WEEK],
  [column("Closed", "Sunday") + column("9am-5pm", "Mon-Fri") + column("10am-2pm", "Saturday"), WEEK],
  [column("9am-5pm", "Mon-Fri", "10am-2pm", "Saturday"), null],
  [column("M-F", "9am-5pm", "Saturday", "10am-2pm", "Sunday", "Call ahead"), null],
  [
    `<p>Closed<table>${row("Mon-Fri", "9am-5pm")}${row("Saturday", "10am-2pm")}${row("Sunday", "Ask us")}</table>`,
    WEEK,
  ],
  [column("Closed", "Mon-Fri", "9am-5pm", "Saturday", "10am-2pm", "Sunday closed"), WEEK],
  [column("11:00~22:00", "月曜定休"), null],
  [column("9am-5pm", "10am-2pm") + column("Mon-Fri", "Saturday"), WEEK],
  [column("9am-5pm", "Mon-Fri", "10am-2pm", "Saturday and holidays"), null],
  [column("9am-1pm", "2pm-5pm", "Mon-Fri", "10am-2pm", "Saturday"), null],
  [column("9am-5pm", "Closed on Sundays"), null],
  [column("Kitchen hours", "Mon-Fri 12pm-3pm", "Opening hours: Mon-Fri 9am-5pm", "Saturday 10am-2pm"), WEEK],
  [column("<a href='/offers'>Happy Hour</a>", ...WEEK), WEEK],
  [column("Kitchen hours", "Mon-Fri 12pm-3pm") + column("Opening hours", ...WEEK), WEEK],
  [
    column("Opening hours", ...WEEK) + column("Christmas opening hours", "Monday", "Closed", "Tuesday", "9am-1pm"),
    WEEK,
  ],
  [column("Open 9am-5pm", "Mon-Fri", "9am-5pm", "Saturday", "10am-2pm"), WEEK],
  [column("Day", "Mon-Fri", "Saturday") + column("Hours", "9am-5pm", "10am-2pm") + column("Closed on Sundays"), WEEK],
])("the hours in %s", (html, hours) => {
  expect(read(`<h1>Rose Cafe</h1>${html}`, [], "LOCAL_BUSINESS").values.opening_hours).toEqual(hours);
});

test("reads a page of nothing but hours", () => {
  const html = `<h1>Rose Cafe</h1>${"<p>9:00 - 17:00</p>".repeat(20_000)}`;
  expect(read(html, [], "LOCAL_BUSINESS").values.opening_hours).toBeNull();
});
