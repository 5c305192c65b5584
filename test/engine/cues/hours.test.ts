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
  [column("Closed", "Sunday", "9am-5pm", "Mon-Fri", "10am-2pm", "Saturday"), WEEK],
  [column("9am-5pm", "10am-2pm") + column("Mon-Fri", "Saturday"), WEEK],
  [column("9am-5pm", "Monday through Friday"), ["Monday through Friday 9am-5pm"]],
  [column("9am-5pm", "Mon-Fri", "10am-2pm", "Saturday and holidays"), null],
  [column("9am-1pm", "2pm-5pm", "Mon-Fri", "10am-2pm", "Saturday"), null],
  [column("9am-5pm", "Closed on Sundays"), null],
  [column("Open 9am-5pm", "Mon-Fri", "9am-5pm", "Saturday", "10am-2pm"), WEEK],
  [column("Day", "Mon-Fri", "Saturday") + column("Hours", "9am-5pm", "10am-2pm") + column("Closed on Sundays"), WEEK],
])("the hours in %s", (html, hours) => {
  expect(read(`<h1>Rose Cafe</h1>${html}`, [], "LOCAL_BUSINESS").values.opening_hours).toEqual(hours);
});
