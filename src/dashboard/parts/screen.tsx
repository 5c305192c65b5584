import type { ReactNode } from "react";
import { Link } from "react-router";
import { asLastVisited } from "./address.ts";

interface ScreenProps {
  title: string;
  parent?: { to: string; label: string };
  about?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Screen({ title, parent, about, actions, children }: ScreenProps): ReactNode {
  return (
    <>
      <title>{`${title} · Selvage`}</title>
      <div className="screen-head">
        <div>
          {parent && (
            <Link className="parent" to={asLastVisited(parent.to)}>
              ← {parent.label}
            </Link>
          )}
          <h1>{title}</h1>
          {about && <div className="about">{about}</div>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </>
  );
}

export function Panel({ title, actions, children }: Pick<ScreenProps, "title" | "actions" | "children">): ReactNode {
  return (
    <section className="panel" aria-label={title}>
      <div className="panel-head">
        <h2>{title}</h2>
        {actions && <div className="row">{actions}</div>}
      </div>
      {children}
    </section>
  );
}

export function Figure({ of }: { of: number }): ReactNode {
  return <span className="score">{of.toLocaleString()}</span>;
}

export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactNode {
  return (
    <dl className="facts">
      {Object.entries(facts)
        .filter(([, fact]) => fact !== undefined && fact !== null)
        .map(([name, fact]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{fact}</dd>
          </div>
        ))}
    </dl>
  );
}
