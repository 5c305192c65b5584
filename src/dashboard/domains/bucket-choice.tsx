import type { ReactNode } from "react";
import type { BucketSize } from "../../sdk/index.ts";
import { useAddress } from "../parts/address.ts";
import { sentence } from "../parts/words.ts";

const SIZES: BucketSize[] = ["MINUTE", "HOUR", "DAY"];

export function BucketChoice({ bucket }: { bucket: BucketSize }): ReactNode {
  const address = useAddress();
  return (
    <fieldset className="segments" aria-label="History by">
      {SIZES.map((size) => (
        <button key={size} type="button" aria-pressed={size === bucket} onClick={() => address.set({ by: size })}>
          {sentence(size)}
        </button>
      ))}
    </fieldset>
  );
}
