import fc from "fast-check";
import { expect, test } from "vitest";
import { parseDate } from "../../../src/engine/values/date.ts";
import { parseCount, parseNumber } from "../../../src/engine/values/number.ts";
import { parsePrice } from "../../../src/engine/values/price.ts";

const SEEDED = { seed: 4217, numRuns: 100, includeErrorInReport: true };

const MARKETS = `en-US:USD en-GB:GBP en-AU:AUD en-IN:INR de-DE:EUR de-AT:EUR de-CH:CHF fr-FR:EUR es-ES:EUR es-MX:MXN
es-CL:CLP pt-BR:BRL pt-PT:EUR it-IT:EUR nl-NL:EUR ca-ES:EUR sv-SE:SEK da-DK:DKK nb-NO:NOK fi-FI:EUR pl-PL:PLN cs-CZ:CZK
hu-HU:HUF ro-RO:RON lt-LT:EUR el-GR:EUR tr-TR:TRY ru-RU:RUB uk-UA:UAH he-IL:ILS ar-EG:EGP ar-KW:KWD hi-IN:INR bn-BD:BDT
th-TH:THB vi-VN:VND id-ID:IDR ja-JP:JPY ko-KR:KRW zh-CN:CNY zh-TW:TWD`
  .split(/\s/)
  .map((market) => market.split(":"));

test.each(MARKETS)("prices that Intl writes for %s in %s are read back", (language, currency) => {
  for (const currencyDisplay of ["symbol", "code"]) {
    const format = new Intl.NumberFormat(language, { style: "currency", currency, currencyDisplay });
    const minorUnits = 10 ** format.resolvedOptions().maximumFractionDigits;
    const property = fc.property(fc.nat(999_999_999), fc.nat(8), (units, shift) => {
      const amount = Math.floor(units / 10 ** shift) / minorUnits;
      const text = format.format(amount);
      expect(parsePrice(text, { language }), text).toEqual({ amount, currency });
    });
    fc.assert(property, SEEDED);
  }
});

test.each(MARKETS)("numbers that Intl writes for %s are read back", (language) => {
  const format = new Intl.NumberFormat(language);
  const property = fc.property(fc.integer(), fc.nat(3), (units, decimals) => {
    const value = units / 10 ** decimals;
    expect(parseNumber(format.format(value), { language }), format.format(value)).toBe(value);
    expect(parseCount(format.format(Math.abs(units)), { language })).toBe(Math.abs(units));
  });
  fc.assert(property, SEEDED);
});

test.each(MARKETS)("short counts that Intl writes for %s are read back", (language) => {
  const format = new Intl.NumberFormat(language, { notation: "compact" });
  const property = fc.property(fc.integer({ min: 10, max: 99 }), fc.nat(6), (leading, exponent) => {
    const count = leading * 10 ** exponent;
    expect(parseCount(format.format(count), { language }), format.format(count)).toBe(count);
  });
  fc.assert(property, SEEDED);
});

const minutes = fc.integer({ min: 0, max: 60 * 24 * 365 * 60 }).map((minute) => new Date(minute * 60_000));

test.each(MARKETS)("dates that Intl writes for %s are read back", (language) => {
  for (const dateStyle of ["full", "long", "medium"]) {
    const format = new Intl.DateTimeFormat(language, {
      dateStyle,
      timeStyle: "short",
      timeZone: "UTC",
      calendar: "gregory",
    });
    const property = fc.property(minutes, (date) => {
      expect(parseDate(format.format(date), { language }), format.format(date)).toBe(date.toISOString().slice(0, 19));
    });
    fc.assert(property, SEEDED);
  }
});

test.each(MARKETS)("a numeric date from %s is right or refused when its language is unknown", (language) => {
  const format = new Intl.DateTimeFormat(language, { timeZone: "UTC", calendar: "gregory" });
  const property = fc.property(minutes, (date) => {
    const [text, iso] = [format.format(date), date.toISOString().slice(0, 10)];
    expect(parseDate(text, { language }), text).toBe(iso);
    expect([iso, undefined]).toContain(parseDate(text, {}));
  });
  fc.assert(property, SEEDED);
});
