import { setFlagsFromString } from "node:v8";

/** Each spares full collections, which also discard compiled code. */
const COLLECTOR = [
  // The buffers of passing pages count towards the growth that starts one: three a second, for a small heap.
  "--heap-growing-percent=400",
  // A buffer that is freed in the background goes on counting until that is done.
  "--no-concurrent-array-buffer-sweeping",
  // V8 would learn to make some of a page's objects in the old generation, from where they keep its whole tree alive.
  "--no-allocation-site-pretenuring",
  // A minor collection between two pages finds nothing alive. At the usual 80%, a large page often starts one itself.
  "--minor-gc-task-trigger=50",
  // Under load no core is free to help a collection, and sharing one out costs more than the collection itself.
  "--no-concurrent-marking",
  "--no-parallel-scavenge",
  "--no-concurrent-sweeping",
];

/**
 * V8 stops optimizing regular expressions once it holds 16 MB of machine code (`TooMuchRegExpCode`), and by default it
 * compiles each at its second use. The lexicons of a dozen languages fill that, and pages then take 40% longer. So only
 * the expressions that are much used are compiled.
 */
const REGULAR_EXPRESSIONS = "--regexp-tier-up-ticks=10000";

/** Sets V8 up for a process through which many large pages pass. It holds for threads that start later. */
export function tuneV8(): void {
  for (const flag of [...COLLECTOR, REGULAR_EXPRESSIONS]) setFlagsFromString(flag);
}
