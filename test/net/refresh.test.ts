import { expect, test } from "vitest";
import { refreshTarget } from "../../src/net/refresh.ts";

const SHOP = "https://shop.example";
const meta = (content) => `<meta http-equiv="refresh" content="${content}">`;
const targetOf = (html, headers = {}) => refreshTarget({ url: `${SHOP}/p/1`, headers, body: Buffer.from(html) })?.href;

test.each([
  [meta("0;url=/new"), "/new"],
  [meta(" 3.5 , URL = '2?a=1&amp;b=2' "), "/p/2?a=1&b=2"],
  ["<META CONTENT='0; größe' HTTP-EQUIV=Refresh>", "/p/gr%C3%B6%C3%9Fe"],
  [`<base href="/q/">${meta("0;url=2")}${meta("0;url=3")}`, "/q/2"],
  [`<noscript>${meta("0;url=/no-js")}</noscript>${meta("1;url=/new")}`, "/new"],
])("%s leads on", (html, path) => expect(targetOf(html)).toBe(SHOP + path));

test("so does a Refresh header", () => expect(targetOf("", { refresh: "0; url=/new" })).toBe(`${SHOP}/new`));

test.each([
  meta("5"),
  meta("0;url=/p/1#top"),
  meta("1800;url=/logout"),
  meta("0;url=shop-app://p/1"),
  meta("soon;url=/new"),
  `<noscript>${meta("0;url=/no-js")}</noscript>`,
  `<!--[if lt IE 9]>${meta("0;url=/old")}<![endif]-->`,
  `<script>document.write('${meta("0;url=/new")}')</script>`,
])("%s leads nowhere", (html) => expect(targetOf(html)).toBeUndefined());
