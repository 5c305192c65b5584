import { Component, type ReactNode } from "react";
import { Notice } from "../parts/states.tsx";

/** Keeps the menu standing when a screen throws, as when an upgrade has replaced the file of its charts. */
export class FaultBoundary extends Component<{ children: ReactNode }, { error?: Error }> {
  override state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <Notice tone="bad">
        This screen could not be drawn: {this.state.error.message}
        <button type="button" onClick={() => location.reload()}>
          Reload
        </button>
      </Notice>
    );
  }
}
