import { type LookupAddress, type LookupOptions, lookup } from "node:dns";
import { isIP } from "node:net";
import { buildConnector } from "undici";
import { type AllowList, refusedKind } from "./address-guard.ts";
import { RequestError } from "./http-failure.ts";

/** Node's 250 ms gives up on a far server's address before its answer can arrive. */
const ADDRESS_ATTEMPT_MS = 2_000;

/** Opens sockets to permitted addresses only. A name is resolved once, so the address judged is the address used. */
export function guardedConnector(allowList: AllowList): buildConnector.connector {
  const connect = buildConnector({
    lookup: (hostname, options, done) => {
      permittedAddresses(allowList, hostname, options).then(
        (permitted) => done(null, permitted),
        (error: Error) => done(error, []),
      );
    },
    // This also makes Node ask `lookup` for a list of addresses.
    autoSelectFamily: true,
    autoSelectFamilyAttemptTimeout: ADDRESS_ATTEMPT_MS,
  });

  return (options, done) => {
    // Node does not look up an address literal.
    const refusal = isIP(options.hostname) ? refusalOf(allowList, options.hostname, options.hostname) : undefined;
    if (refusal) queueMicrotask(() => done(refusal, null));
    else connect(options, done);
  };
}

/** The addresses at which a name or an address literal may be reached. Rejects if there is none. */
export function permittedAddresses(
  allowList: AllowList,
  hostname: string,
  options?: LookupOptions,
): Promise<LookupAddress[]> {
  return new Promise((resolve, reject) => {
    lookup(hostname, { ...options, all: true }, (error, found) => {
      if (error) return reject(error);
      const refusals = found.map(({ address }) => refusalOf(allowList, hostname, address));
      const permitted = found.filter((_, index) => !refusals[index]);
      return permitted.length > 0 ? resolve(permitted) : reject(refusals[0]);
    });
  });
}

function refusalOf(allowList: AllowList, hostname: string, address: string): RequestError | undefined {
  const kind = refusedKind(allowList, hostname, address);
  if (!kind) return undefined;
  const subject = isIP(hostname) ? `${hostname} is` : `${hostname} resolves to`;
  return new RequestError(
    "ADDRESS_REFUSED",
    `${subject} a ${kind} address. The operator can allow it by adding ${hostname} to SELVAGE_ALLOW_PRIVATE_HOSTS.`,
  );
}
