import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../../../", import.meta.url));
const THREADS_CODE = ["dist/engine", "dist/services/runtime/engine-work"];

/**
 * A digest of the code that reads pages, as the package's version stays the same from commit to commit. It takes in
 * Node.js too, whose Unicode and locale data the engine uses.
 */
export function engineVersion(root = ROOT): string {
  const files = THREADS_CODE.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
      .filter((file) => /\.js(?:on)?$/.test(file))
      .map((file) => join(folder, file)),
  );
  const hash = createHash("sha256").update(process.version);
  for (const file of ["package.json", ...files.sort()]) hash.update(readFileSync(join(root, file)));
  return hash.digest("hex");
}
