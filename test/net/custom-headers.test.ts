import { expect, test } from "vitest";
import { checkCookie, checkHeader, cookieHeader } from "../../src/net/custom-headers.ts";

test.each(["Authorization", "x-api-key", "Referer", "Accept"])("%s may be set", (name) => {
  expect(checkHeader(name, "Bearer a=b; c")).toBeUndefined();
});

test.each(["Host", "content-length", "Connection", "Accept-Encoding", "USER-AGENT", "Proxy-Authorization", "Range"])(
  "%s is refused by name",
  (name) => expect(checkHeader(name, "1")).toContain(`${name} cannot be set`),
);

test.each([
  ["", "secret"],
  ["Authorization: secret", ""],
  ["X-Key", "secret\r\nHost: other"],
  ["X-Key", "secret€"],
  ["X-Key", "secret".repeat(2000)],
])("malformed pair %# is refused without being quoted", (name, value) => {
  for (const message of [checkHeader(name, value), checkCookie(name, value)]) {
    expect(message).toMatch(/name|value/);
    expect(message).not.toContain("secret");
  }
});

test("cookies are taken as browsers show them, one at a time", () => {
  const cookies = [
    { name: "cart[id]", value: '{"a": 1, "b": 2}' },
    { name: "token", value: "YQ==" },
  ];
  expect(cookies.map(({ name, value }) => checkCookie(name, value))).toEqual([undefined, undefined]);
  expect(cookieHeader(cookies)).toBe('cart[id]={"a": 1, "b": 2}; token=YQ==');
  expect(checkCookie("a", "1; b=2")).toContain("semicolon");
});
