import { useQueryClient } from "@tanstack/react-query";
import { createContext, useContext } from "react";
import type { Client, PageType, Permission } from "../../sdk/index.ts";
import type { SessionQuery } from "../generated/graphql.ts";

export interface Session extends SessionQuery {
  client: Client;
}

export type TemplateField = SessionQuery["pageTypes"][number]["fields"][number];

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error("This screen is drawn outside a session.");
  return session;
}

/** Whether the key has all of these permissions. */
export function useCan(...needed: Permission[]): boolean {
  const { permissions } = useSession().viewer;
  return needed.every((permission) => permissions.includes(permission));
}

export function useCanTeach(): boolean {
  return useCan("WORKFLOWS_WRITE", "JOBS_READ");
}

export function useTemplate(pageType: PageType | null): TemplateField[] {
  return useSession().pageTypes.find((template) => template.pageType === pageType)?.fields ?? [];
}

/** The session holds the page types, so it is read again when one of them changes. */
export function useSessionRenewal(): () => Promise<void> {
  const queries = useQueryClient();
  return () => queries.invalidateQueries({ queryKey: ["session"] });
}
