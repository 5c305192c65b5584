import { useSyncExternalStore } from "react";

const ITEM = "selvage.key";

export function setKey(key: string | null): void {
  if (key === null) localStorage.removeItem(ITEM);
  else localStorage.setItem(ITEM, key);
  // A browser tells only its other tabs.
  dispatchEvent(new Event("storage"));
}

function takeKeyFromLink(): void {
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  if (!key) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  setKey(key);
}

/** Signs in by a link's fragment, and takes the key out of the address bar. */
export function watchForKey(): void {
  takeKeyFromLink();
  addEventListener("hashchange", takeKeyFromLink);
}

function onKeyChange(listener: () => void): () => void {
  addEventListener("storage", listener);
  return () => removeEventListener("storage", listener);
}

export function useKey(): string | null {
  return useSyncExternalStore(onKeyChange, () => localStorage.getItem(ITEM));
}
