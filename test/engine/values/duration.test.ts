import { expect, test } from "vitest";
import { parseMinutes } from "../../../src/engine/values/duration.ts";

test.each([
  ["PT1H30M", 90],
  ["P0Y0M0DT0H35M0.000S", 35],
  ["P1DT2H", 1560],
  ["PT1.5H", 90],
  ["pt90s", 1.5],
  ["PT1.5H0M", 90],
  ["45", 45],
  ["1 hr 30 mins", 90],
  ["1 Std. 15 Min.", 75],
  ["1h30", 90],
  ["1 Std. 30", 90],
  ["1/4 d'heure", undefined],
  ["1个半小时", undefined],
  ["6 hours hrs 45 minutes mins", 405],
  ["1h30m", 90],
  ["1½ hours", 90],
  ["1 1/2 hours", 90],
  ["1,5 Stunden", 90],
  ["1時間30分", 90],
  ["1時間半", 90],
  ["1 час 20 минут", 80],
  ["Total: 2 hours and 5 minutes", 125],
  ["1:30", 90],
  ["20-25 minutes", 25],
  ["45 min - 1 hr", 60],
  ["1 hr - 1 hr 15 min", 75],
  ["half an hour", 30],
  ["Serves 4, ready in 20 min", 20],
  ["1 hr 5", 65],
  ["45 min with 15 min prep", 45],
  ["1 Std., davon 20 Min. Arbeitszeit", 60],
  ["30 minutes plus 2 hours chilling", 150],
  ["1 hour (plus 2 hours chilling)", 180],
  ["1 hour (20 minutes active)", 60],
  ["20 minutes active, 1 hour total", undefined],
  ["1 hour 15 to 20 minutes", undefined],
  ["Prep 10 min, cook 20 min", undefined],
  ["", undefined],
  ["PT", undefined],
  ["P1M", undefined],
  ["PT-5M", undefined],
  ["-PT5M", undefined],
  ["4 servings", undefined],
])("parseMinutes(%j)", (text, minutes) => {
  expect(parseMinutes(text, {})).toBe(minutes);
});

test.each([
  ["an hour and a half", 90],
  ["2 hours and a half", 150],
])("%j is %d minutes", (text, minutes) => {
  expect(parseMinutes(text, { language: "en" })).toBe(minutes);
});
