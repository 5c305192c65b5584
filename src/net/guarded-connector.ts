import { lookup } from "node:dns";
import { isIP, type LookupFunction } from "node:net";
import { buildConnector } from "undici";
import { type AllowList, refusedKind } from "./address-guard.ts";
import { RequestError } from "./http-failure.ts";

/** Node's 250 ms gives up on a far server's address before its answer can arrive. */
const ADDRESS_ATTEMPT_MS = 2_000;

/** Opens sockets to permitted addresses only. A name is resolved once, so the address judged is the address used. */
export function guardedConnector(allowList: AllowList): buildConnector.connector {
  const refusalOf = (hostname: string, address: string): RequestError | undefined => {
    const kind = refusedKind(allowList, hostname, address);
    if (!kind) return undefined;
    const subject = isIP(hostname) ? `${hostname} is` : `${hostname} resolves to`;
    return new RequestError(
      "ADDRESS_REFUSED",
      `${subject} a ${kind} address. The operator can allow it by adding ${hostname} to SELVAGE_ALLOW_PRIVATE_HOSTS.`,
    );
  };

  const guardedLookup: LookupFunction = (hostname, options, done) => {
    lookup(hostname, { ...options, all: true }, (error, found) => {
      if (error) return done(error, []);
      const refusals = found.map(({ address }) => refusalOf(hostname, address));
      const permitted = found.filter((_, index) => !refusals[index]);
      done(permitted.length > 0 ? null : (refusals[0] ?? null), permitted);
    });
  };

  const connect = buildConnector({
    lookup: guardedLookup,
    // This also makes Node ask `lookup` for a list of addresses.
    autoSelectFamily: true,
    autoSelectFamilyAttemptTimeout: ADDRESS_ATTEMPT_MS,
  });

  return (options, done) => {
    // Node does not look up an address literal.
    const refusal = isIP(options.hostname) ? refusalOf(options.hostname, options.hostname) : undefined;
    if (refusal) queueMicrotask(() => done(refusal, null));
    else connect(options, done);
  };
}
