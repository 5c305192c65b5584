/** What became of one case. */
export type Outcome =
  { id: string; status: "passed" } | { id: string; status: "failed" | "inapplicable"; reason: string };

export interface Suite {
  /** Its folder's name within the suites folder. */
  name: string;
  /** Runs every case in `folder`, the suite's own. */
  run(folder: string): Outcome[];
  /** The share of the applicable cases that must pass, when it is less than all. */
  passShare?: number;
}
