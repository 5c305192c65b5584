import { Refusal } from "../../services/runtime/errors.ts";

const MB = 1024 * 1024;

/** Enough to introspect. A request this small needs no key to be read, and never has to wait for room. */
export const SMALL_REQUEST_BYTES = 100_000;
const SMALL_REPLY_BYTES = MB;
/** A submission of 50 MB, with room for Base64 or JSON's escapes. */
const MAX_REQUEST_BYTES = 100 * MB;
/** Text can take twice its size on the heap, and twice that while it is parsed. One organization gets half. */
const MAX_JOINT_BYTES = 2 * MAX_REQUEST_BYTES;
const RETRY_AFTER_SECONDS = 5;

/** The memory that one request holds until its answer has been sent. */
export interface Claim {
  /** Refuses the request if there is no room for this size. */
  grow(bytes: number): void;
  /** The same, for a reply that a slow client may leave waiting. */
  growForReply(bytes: number): void;
  isHeld(): boolean;
  release(): void;
}

/** `owner` gives the request's organization, or refuses it. It is asked only about a large request. */
export type ClaimMemory = (owner: () => string) => Claim;

/** Bounds what the requests and replies of one process hold together, over both transports. */
export function createMemoryBudget(): ClaimMemory {
  const held = new Map<Claim, { organizationId: string; bytes: number }>();

  return (owner) => {
    const claim: Claim = {
      grow(bytes) {
        if (bytes <= (held.get(claim)?.bytes ?? SMALL_REQUEST_BYTES)) return;
        const organizationId = owner();
        if (bytes > MAX_REQUEST_BYTES) throw new Refusal("TOO_LARGE", "A request may have at most 100 MB.");
        claim.release();
        const others = [...held.values()];
        const withThis = (claims: typeof others): number => claims.reduce((sum, one) => sum + one.bytes, bytes);
        const own = others.filter((one) => one.organizationId === organizationId);
        if (withThis(own) > MAX_REQUEST_BYTES || withThis(others) > MAX_JOINT_BYTES) {
          const message = "Requests and replies under way may have 200 MB together, and 100 MB for one organization.";
          throw new Refusal("RATE_LIMITED", message, RETRY_AFTER_SECONDS);
        }
        held.set(claim, { organizationId, bytes });
      },
      growForReply(bytes) {
        if (bytes > SMALL_REPLY_BYTES) claim.grow(Math.min(bytes, MAX_REQUEST_BYTES));
      },
      isHeld: () => held.has(claim),
      release: () => void held.delete(claim),
    };
    return claim;
  };
}
