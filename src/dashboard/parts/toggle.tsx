import type { ReactNode } from "react";

interface ToggleProps {
  isOpen: boolean;
  onChange(isOpen: boolean): void;
  children: ReactNode;
}

/** A button that shows and hides something, such as a form. */
export function Toggle({ isOpen, onChange, children }: ToggleProps): ReactNode {
  return (
    <button type="button" aria-expanded={isOpen} onClick={() => onChange(!isOpen)}>
      {children}
    </button>
  );
}
