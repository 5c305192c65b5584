import { authenticate } from "../services/authentication.ts";
import type { Caller } from "../services/caller.ts";
import { Refusal } from "../services/errors.ts";
import type { Platform } from "../services/platform.ts";
import { createLoaders, type Loaders } from "./loaders.ts";

export interface Context {
  platform: Platform;
  load: Loaders;
  /** Refuses a request that has no valid key. Such a request can still introspect the schema. */
  caller(): Caller;
}

export async function createContext(platform: Platform, authorization: string | null | undefined): Promise<Context> {
  const secret = authorization?.match(/^Bearer +(\S+)$/i)?.[1];
  const known = secret ? await authenticate(platform, secret) : undefined;
  const caller = (): Caller => {
    if (known) return known;
    const message = secret ? "This key is not valid." : 'Send your key in the header "Authorization: Bearer KEY".';
    throw new Refusal("UNAUTHENTICATED", message);
  };
  return { platform, caller, load: createLoaders(platform, caller) };
}
