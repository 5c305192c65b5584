import type { Entry, Frontier } from "../../engine/crawl/state.ts";
import { digestOf } from "../../engine/values/digest.ts";

interface Queue {
  /** The next entry is the last. One that has left the group since is passed over. */
  items: { key: string; order: number }[];
  /** How many have come since it was sorted. */
  unsorted: number;
}

/** The frontier of a single run. Each `salt` gives another order among URLs of equal depth. */
export function memoryFrontier(salt = ""): Frontier & { all(): Iterable<Entry> } {
  const entries = new Map<string, Entry>();
  const queues = new Map<number, Queue>();
  return {
    all: () => entries.values(),
    find: async (keys) => [...new Set(keys)].flatMap((key) => entries.get(key) ?? []).map((entry) => ({ ...entry })),
    async save(changed) {
      for (const entry of changed) {
        const { key, groupId, depth, status } = entry;
        const before = entries.get(key);
        entries.set(key, { ...entry });
        if (status !== "WAITING" || (before?.status === status && before.groupId === groupId)) continue;
        const queue = queues.get(groupId) ?? { items: [], unsorted: 0 };
        queue.items.push({ key, order: depth + digestOf(salt + key) / 2 ** 31 });
        queue.unsorted++;
        queues.set(groupId, queue);
      }
    },
    async waiting(groupId, limit) {
      const queue = queues.get(groupId) ?? { items: [], unsorted: 0 };
      if (queue.unsorted > queue.items.length / 100) {
        queue.items.sort((a, b) => b.order - a.order);
        queue.unsorted = 0;
      }
      const next = new Map<string, Entry>();
      for (let at = queue.items.length - 1; at >= 0 && next.size < limit; at--) {
        const entry = entries.get(queue.items[at]?.key ?? "");
        if (entry?.status === "WAITING" && entry.groupId === groupId) next.set(entry.key, { ...entry });
        else queue.items.splice(at, 1);
      }
      return [...next.values()];
    },
    unmet: async () => [],
  };
}
