import { isTransient, RequestError } from "./errors.ts";

const MAX_ATTEMPTS = 8;
const FIRST_WAIT_MS = 250;
const MAX_WAIT_MS = 10_000;

/** Ends early, without an error, when the signal aborts. */
export function pause(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", done);
      resolve();
    };
    const timer = setTimeout(done, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", done);
  });
}

/** What the server asked for, or else a back-off with jitter, so that clients do not all come back at once. */
export function waitAfter(error: unknown, attempt: number): number {
  const asked = error instanceof RequestError ? error.retryAfterSeconds : undefined;
  return asked ? asked * 1000 : Math.min(FIRST_WAIT_MS * 2 ** attempt, MAX_WAIT_MS) * (0.5 + Math.random() / 2);
}

/** For what is safe to repeat. It gives up after about twenty seconds. */
export async function retrying<Outcome>(
  work: () => Promise<Outcome>,
  signal?: AbortSignal,
  isWorthIt: (error: unknown) => boolean = isTransient,
): Promise<Outcome> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (!isWorthIt(error) || attempt + 1 === MAX_ATTEMPTS) throw error;
      await pause(waitAfter(error, attempt), signal);
    }
  }
}
