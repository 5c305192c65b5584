import { v7 as newId } from "uuid";
import { announceObjects } from "../../../db/page-objects.ts";
import { forgetValidators, getPages, locatePages, type NewPage, type StoredPage } from "../../../db/pages.ts";
import type { Platform } from "../platform.ts";
import { type PageStore, PageStoreDown } from "./store.ts";

export type PageAccess = Pick<Platform, "db" | "pageStore" | "log">;

/** Comes before the transaction that inserts the pages. Those that the store does not take go into the database. */
export async function uploadPages(access: PageAccess, pages: readonly StoredPage[]): Promise<readonly NewPage[]> {
  const { db, pageStore } = access;
  if (!pageStore || pageStore.isDown() || pages.length === 0) return pages;
  const distinct = new Map(pages.map((page) => [page.id, page]));
  const located = await locatePages(db, [...distinct.keys()]);
  const checked = await Promise.all(
    [...distinct.values()].map(async (page): Promise<NewPage> => {
      const objectId = located.get(page.id);
      if (!objectId) return page;
      // A restored database may know of objects that were deleted after its backup.
      const isThere = await pageStore.has(objectId).catch(() => true);
      return isThere ? { ...page, objectId } : { ...page, missingObjectId: objectId };
    }),
  );
  const isStored = ({ id, missingObjectId }: NewPage): boolean => located.has(id) && !missingObjectId;
  const fresh = checked.filter((page) => !isStored(page));
  return [...checked.filter(isStored), ...(await writeObjects(access, pageStore, fresh))];
}

/** Gives each page that could be written its new object's id. */
export async function writeObjects(
  { db, log }: PageAccess,
  store: PageStore,
  pages: readonly NewPage[],
): Promise<NewPage[]> {
  const writes = pages.map((page) => ({ page, objectId: newId() }));
  await announceObjects(
    db,
    writes.map(({ objectId }) => objectId),
  );
  return Promise.all(
    writes.map(async ({ page, objectId }) => {
      try {
        await store.put(objectId, page.brotli);
        return { ...page, objectId };
      } catch (error) {
        if (!(error instanceof PageStoreDown)) log.warn({ err: error }, "The page store refused a page");
        return page;
      }
    }),
  );
}

/** The pages with their bytes, by id. One that has been deleted, or that the store has lost, is left out. */
export async function loadPages(
  { db, pageStore, log }: PageAccess,
  ids: readonly string[],
): Promise<Map<string, StoredPage>> {
  const pages = new Map<string, StoredPage>();
  const missing: string[] = [];
  await Promise.all(
    (await getPages(db, ids)).map(async ({ objectId, objectSize: _, ...page }) => {
      if (objectId && !pageStore) {
        log.error("Another process has put pages in a page store. Give this one SELVAGE_PAGE_STORE too.");
        throw new PageStoreDown();
      }
      const brotli = objectId ? await pageStore?.get(objectId) : page.brotli;
      if (brotli) pages.set(page.id, { ...page, brotli });
      else missing.push(page.id);
    }),
  );
  if (missing.length > 0) {
    log.warn({ pageIds: missing }, "The page store does not have these pages");
    await forgetValidators(db, missing);
  }
  return pages;
}
