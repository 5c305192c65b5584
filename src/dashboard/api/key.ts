import { useSyncExternalStore } from "react";

const ITEM = "selvage.key";

/** A key from a link or the form. It takes the stored one's place only once the server has accepted it. */
let offered: string | null = null;

function announce(): void {
  // A browser tells only its other tabs.
  dispatchEvent(new Event("storage"));
}

/** Takes a key, or a whole link with one in its fragment. */
export function offerKey(text: string): void {
  offered = new URLSearchParams(text.split("#")[1]).get("key") ?? text;
  // With none to lose it is stored at once, so that it outlives a reload before the server has answered.
  if (localStorage.getItem(ITEM) === null) keepKey(offered);
  announce();
}

export function keepKey(key: string): void {
  if (key !== offered) return;
  localStorage.setItem(ITEM, key);
  offered = null;
}

export function dropKey(key: string | null): void {
  if (key === offered) offered = null;
  if (key === localStorage.getItem(ITEM)) localStorage.removeItem(ITEM);
  announce();
}

function takeKeyFromLink(): void {
  const { hash } = location;
  if (!new URLSearchParams(hash.slice(1)).get("key")) return;
  history.replaceState(history.state, "", location.pathname + location.search);
  offerKey(hash);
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
  return useSyncExternalStore(onKeyChange, () => offered ?? localStorage.getItem(ITEM));
}
