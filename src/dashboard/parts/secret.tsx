import { type ReactNode, useState } from "react";
import { Notice } from "./states.tsx";

export function Secret({ of, name }: { of: string | null | undefined; name: string }): ReactNode {
  const [copied, setCopied] = useState<string>();
  if (!of) return null;
  return (
    <Notice tone="good">
      {name}, shown only this once: <code className="secret">{of}</code>
      {isSecureContext && (
        <button type="button" onClick={() => navigator.clipboard.writeText(of).then(() => setCopied(of))}>
          {copied === of ? "Copied" : "Copy"}
        </button>
      )}
    </Notice>
  );
}
