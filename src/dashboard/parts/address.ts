import { useParams, useSearchParams } from "react-router";
import type { PageType } from "../../sdk/index.ts";

export interface Site {
  name: string;
  pageType: PageType;
}

/** The part of a screen's state that lives in its address, and so survives a reload. */
export interface Address {
  get<Value extends string = string>(name: string): Value | undefined;
  /** An empty value is taken out. A change of anything else returns a list to its first page. */
  set(changes: Record<string, string | null | undefined>): void;
}

export function useAddress(): Address {
  const [parameters, setParameters] = useSearchParams();
  return {
    get: <Value>(name: string) => (parameters.get(name) || undefined) as Value | undefined,
    set(changes): void {
      const next = new URLSearchParams(location.search);
      for (const [name, value] of Object.entries({ after: null, ...changes })) {
        if (value) next.set(name, value);
        else next.delete(name);
      }
      setParameters(next, { replace: !("after" in changes) });
    },
  };
}

export function pathWith(path: string, parameters: Record<string, string | boolean | null | undefined>): string {
  const given = Object.entries(parameters).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return given.length > 0 ? `${path}?${new URLSearchParams(given)}` : path;
}

export function rememberVisit(path: string, search: string): void {
  sessionStorage.setItem(`visit ${path}`, search);
}

/** A screen's address with the filters and the page that it last had in this tab. */
export function asLastVisited(path: string): string {
  return path + (sessionStorage.getItem(`visit ${path}`) ?? "");
}

export function sitePath({ name, pageType }: Site): string {
  return `/domains/${encodeURIComponent(name)}/${pageType.toLowerCase()}`;
}

export function workbenchPath(site: Site, at: { job?: string; field?: string } = {}): string {
  return pathWith(`${sitePath(site)}/workbench`, at);
}

export function pageTypePath(pageType: PageType): string {
  return `/page-types/${pageType.toLowerCase()}`;
}

export function jobPath(id: string): string {
  return `/jobs/${encodeURIComponent(id)}`;
}

export function itemPath(id: string): string {
  return `/data/items/${encodeURIComponent(id)}`;
}

export function workflowPath(id: string): string {
  return `/workflows/${encodeURIComponent(id)}`;
}

export function useSite(): Site {
  const { name = "", type = "" } = useParams();
  return { name, pageType: type.toUpperCase() as PageType };
}
