import { authenticate } from "../services/accounts/authentication.ts";
import type { Caller } from "../services/runtime/caller.ts";
import { Refusal } from "../services/runtime/errors.ts";
import { BUILT_IN_SPECS, type Specs, specsOfCaller } from "../services/runtime/page-types.ts";
import type { Platform } from "../services/runtime/platform.ts";
import { createLoaders, type Loaders } from "./loaders.ts";

export interface Context {
  platform: Platform;
  load: Loaders;
  /** The page types of the schema on which the operation runs. */
  specs: Specs;
  /** What the reply that is being built holds so far. */
  reply: { fields: number; htmlBytes: number; scans: number };
  /** Refuses a request that has no valid key. Such a request can still introspect the schema. */
  caller(): Caller;
}

export async function createContext(platform: Platform, authorization: string | undefined): Promise<Context> {
  const known = await authenticate(platform, authorization);
  const caller = (): Caller => {
    if (known) return known;
    const isGiven = /^Bearer +\S/i.test(authorization ?? "");
    const message = isGiven ? "This key is not valid." : 'Send your key in the header "Authorization: Bearer KEY".';
    throw new Refusal("UNAUTHENTICATED", message);
  };
  const reply = { fields: 0, htmlBytes: 0, scans: 0 };
  const specs = known ? await specsOfCaller(platform, known) : BUILT_IN_SPECS;
  return { platform, caller, specs, reply, load: createLoaders(platform, caller, reply) };
}
