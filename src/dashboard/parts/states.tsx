import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactNode } from "react";

export type Tone = "good" | "warn" | "bad" | "busy" | "plain";

export function Notice({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return (
    <div className={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      {children}
    </div>
  );
}

export function Problem({ error }: { error: Error | null | undefined }): ReactNode {
  return error && <Notice tone="bad">{error.message}</Notice>;
}

export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <strong>{title}</strong>
      {children && <p>{children}</p>}
    </div>
  );
}

export function Loading(): ReactNode {
  return (
    <div className="loading" role="status" aria-label="Loading">
      <span />
      <span />
      <span />
    </div>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children(data: Data): ReactNode;
}

/** What was read last stays on show when reading it again fails, under a word that it may be old. */
export function Loaded<Data>({ query: { data, error, refetch }, children }: LoadedProps<Data>): ReactNode {
  return (
    <>
      {error && (
        <Notice tone={data === undefined ? "bad" : "warn"}>
          {data === undefined ? "This could not be loaded." : "This may be out of date."} {error.message}
          <button type="button" onClick={() => refetch()}>
            Try again
          </button>
        </Notice>
      )}
      {data === undefined ? !error && <Loading /> : children(data)}
    </>
  );
}
