import { authenticate } from "../services/accounts/authentication.ts";
import type { Caller } from "../services/runtime/caller.ts";
import { Refusal } from "../services/runtime/errors.ts";
import type { Platform } from "../services/runtime/platform.ts";
import { createLoaders, type Loaders } from "./loaders.ts";

export interface Context {
  platform: Platform;
  load: Loaders;
  /** What the reply that is being built holds so far. */
  reply: { fields: number; htmlBytes: number };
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
  const reply = { fields: 0, htmlBytes: 0 };
  return { platform, caller, reply, load: createLoaders(platform, caller, reply) };
}
