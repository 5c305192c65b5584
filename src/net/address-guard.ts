import { isIP } from "node:net";
import { domainToASCII } from "node:url";
import ipaddr from "ipaddr.js";

type Address = ipaddr.IPv4 | ipaddr.IPv6;
type Range = [Address, number];

/** What may be reached although it is not public. */
export interface AllowList {
  names: ReadonlySet<string>;
  ranges: readonly Range[];
}

/** The last label has a letter, or a URL parser would read the name as an IPv4 address. */
const HOST_NAME = /^(?:[a-z0-9_-]+\.)*[0-9_-]*[a-z][a-z0-9_-]*$/;

const GLOBAL_UNICAST = ipaddr.parseCIDR("2000::/3");

/** IPv6 ranges that lead to an IPv4 address, with the byte at which they hold it. */
const IPV4_CARRIERS: [Range, number][] = [
  [ipaddr.parseCIDR("::ffff:0:0/96"), 12], // IPv4-mapped, RFC 4291
  [ipaddr.parseCIDR("64:ff9b::/96"), 12], // NAT64, RFC 6052
  [ipaddr.parseCIDR("2002::/16"), 2], // 6to4, RFC 3056
];

/** By ipaddr.js's names for ranges. Its other special ranges are all called reserved. */
const KINDS: Record<string, string> = {
  loopback: "loopback",
  private: "private",
  uniqueLocal: "private",
  linkLocal: "link-local",
  carrierGradeNat: "carrier-grade NAT",
  multicast: "multicast",
};

/** Reads SELVAGE_ALLOW_PRIVATE_HOSTS: host names, addresses and CIDR ranges, separated by commas. */
export function parseAllowList(text: string): AllowList {
  const names = new Set<string>();
  const ranges: Range[] = [];
  for (const entry of text.split(",").map((part) => part.trim())) {
    if (entry === "") continue;
    const range = parseRange(entry);
    const name = /[/?#\\]/.test(entry) ? "" : plainName(domainToASCII(entry));
    if (range) ranges.push(range);
    else if (HOST_NAME.test(name)) names.add(name);
    else {
      throw new Error(
        `SELVAGE_ALLOW_PRIVATE_HOSTS: "${entry}" is not a host name, an address or a CIDR range. ` +
          "Give no scheme, port or wildcard, as in shop.internal,127.0.0.1,10.0.0.0/8.",
      );
    }
  }
  return { names, ranges };
}

/** The kind of `address`, such as "loopback", if `hostname` may not be reached at it. */
export function refusedKind(allowList: AllowList, hostname: string, address: string): string | undefined {
  if (allowList.names.has(plainName(hostname))) return undefined;
  const written = parseAddress(address);
  if (!written) return "malformed";
  const target = carriedIPv4(written) ?? written;
  if (allowList.ranges.some((range) => isIn(written, range) || isIn(target, range))) return undefined;
  const range = target.range();
  const isPublic = range === "unicast" && (target.kind() === "ipv4" || isIn(target, GLOBAL_UNICAST));
  return isPublic ? undefined : (KINDS[range] ?? "reserved");
}

function parseRange(entry: string): Range | undefined {
  const [, written = "", prefix] = /^\[?([^/\]]+)\]?(?:\/(\d{1,3}))?$/.exec(entry) ?? [];
  const address = parseAddress(written);
  if (!address) return undefined;
  const allBits = address.kind() === "ipv4" ? 32 : 128;
  const bits = prefix === undefined ? allBits : Number(prefix);
  return bits <= allBits ? [address, bits] : undefined;
}

/** Stricter than ipaddr.js alone, which takes "10" and "0x7f.1" for addresses. */
function parseAddress(text: string): Address | undefined {
  return isIP(text) && ipaddr.isValid(text) ? ipaddr.parse(text) : undefined;
}

function carriedIPv4(address: Address): Address | undefined {
  const start = IPV4_CARRIERS.find(([range]) => isIn(address, range))?.[1];
  return start === undefined ? undefined : new ipaddr.IPv4(address.toByteArray().slice(start, start + 4));
}

function isIn(address: Address, [base, bits]: Range): boolean {
  return address.kind() === base.kind() && address.match(base, bits);
}

function plainName(hostname: string): string {
  return hostname.toLowerCase().replace(/\.$/, "");
}
