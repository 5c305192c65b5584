import type { ReactNode } from "react";
import { useLiveUpdates } from "../api/live.ts";

const LABELS = { connecting: "Connecting…", connected: "Live", reconnecting: "Reconnecting…" };

export function LiveStatus(): ReactNode {
  const connection = useLiveUpdates();
  return (
    <span role="status" className={`dot live ${connection === "connected" ? "good" : "warn"}`}>
      {LABELS[connection]}
    </span>
  );
}
