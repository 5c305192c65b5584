/** Requests bound the pages held in memory. An organization that has none under way is let past the process's limit. */
const MAX_REQUESTS = { organization: 384, process: 1024 };

/** Many, since one hanging host keeps a whole turn open; and fewer than the worker has slots, to leave some for others. */
const MAX_TURNS_PER_ORGANIZATION = 128;

/** A turn that is under way in this process. */
export interface Load {
  organizationId: string;
  requests: number;
}

const underWay = new Set<Load>();

function requestsOf(loads: readonly Load[]): number {
  return loads.reduce((sum, { requests }) => sum + requests, 0);
}

/** Runs a turn if this process has room for it. The turn lowers `load.requests` as they end. */
export async function ifRoomFor(load: Load, turn: (load: Load) => Promise<void>): Promise<void> {
  const all = [...underWay, load];
  const own = all.filter(({ organizationId }) => organizationId === load.organizationId);
  if (own.length > MAX_TURNS_PER_ORGANIZATION || requestsOf(own) > MAX_REQUESTS.organization) return;
  if (own.length > 1 && requestsOf(all) > MAX_REQUESTS.process) return;
  underWay.add(load);
  await turn(load).finally(() => underWay.delete(load));
}
