import { expect, test } from "vitest";
import { parseAllowList, refusedKind } from "../../src/net/address-guard.ts";

const judge = (address: string, allowed = "", hostname = "shop.example") =>
  refusedKind(parseAllowList(allowed), hostname, address);

test.each(
  Object.entries({
    loopback: ["127.0.0.1", "127.255.0.9", "::1", "::ffff:127.0.0.1", "::ffff:7f00:1", "2002:7f00:1::"],
    private: ["10.0.0.1", "172.31.255.255", "192.168.1.1", "fd12::1", "64:ff9b::a00:1", "2002:c0a8:101::1"],
    "link-local": ["169.254.1.1", "fe80::1", "fe80::1%eth0", "::ffff:a9fe:101"],
    "carrier-grade NAT": ["100.64.0.1", "100.127.255.255"],
    multicast: ["224.0.0.1", "ff02::1"],
    reserved: [
      ...["0.0.0.0", "0.1.2.3", "255.255.255.255", "240.0.0.1", "198.18.0.1", "192.0.0.1"],
      ...["::", "::7f00:1", "::ffff:0:7f00:1", "64:ff9b:1::1", "2001::1", "2001:db8::1", "fec0::1", "4000::1"],
    ],
    malformed: ["", "0x7f.1", "shop.example"],
  }),
)("%s addresses are refused", (kind, addresses) => {
  expect(addresses.map((address) => [address, judge(address)])).toEqual(addresses.map((address) => [address, kind]));
});

test.each(["11.0.0.1", "172.32.0.1", "100.128.0.1", "2a00::1", "::ffff:11.0.0.1", "64:ff9b::b00:1", "2002:b00:1::"])(
  "%s is public",
  (address) => expect(judge(address)).toBeUndefined(),
);

test("the allow list opens exactly what it names", () => {
  const allowed = " 10.1.0.0/16, 127.0.0.1,[::1] ,fd00::/8, Wiki.Internal., bücher.lan,";
  for (const address of ["10.1.200.3", "::ffff:10.1.0.1", "127.0.0.1", "::1", "fd00::5"]) {
    expect(judge(address, allowed)).toBeUndefined();
  }
  expect(judge("10.2.0.1", allowed)).toBe("private");
  expect(judge("127.0.0.2", allowed)).toBe("loopback");
  expect(judge("10.2.0.1", allowed, "wiki.internal")).toBeUndefined();
  expect(judge("10.2.0.1", allowed, "xn--bcher-kva.lan.")).toBeUndefined();
  expect(judge("10.2.0.1", allowed, "a.wiki.internal")).toBe("private");
});

test.each(["10.0.0.0/33", "10.0.0/8", "10", "0x7f.1", "1.2.3.999", "http://shop", "shop:80", "shop/8", "*", "a b"])(
  "%s is a bad entry",
  (entry) => expect(() => parseAllowList(`localhost,${entry}`)).toThrow(`SELVAGE_ALLOW_PRIVATE_HOSTS: "${entry}"`),
);
