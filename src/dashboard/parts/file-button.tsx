import { type ReactNode, useRef } from "react";

/** A button that opens the browser's file chooser. The same file can be chosen twice. */
export function FileButton({ onFile, children }: { onFile(file: File): void; children: ReactNode }): ReactNode {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => chooser.current?.click()}>
        {children}
      </button>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0]);
          target.value = "";
        }}
      />
    </>
  );
}
