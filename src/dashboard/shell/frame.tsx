import { type ReactNode, useEffect, useRef } from "react";
import { Link, NavLink, Outlet, useLocation } from "react-router";
import { dropKey, useKey } from "../api/key.ts";
import { useRead } from "../api/requests.ts";
import { useCan, useSession } from "../api/session.ts";
import { ViewerDocument } from "../generated/graphql.ts";
import { rememberVisit } from "../parts/address.ts";
import { FaultBoundary } from "./fault-boundary.tsx";
import { LiveStatus } from "./live-status.tsx";
import mark from "./mark.svg";

/** A key that hears no events is not told that it has ended, so it asks. */
const KEY_POLL_MS = 5000;

export function Frame({ menu }: { menu: { path: string; label: string }[][] }): ReactNode {
  const { organization } = useSession().viewer;
  const hearsEvents = useCan("JOBS_READ");
  useRead(ViewerDocument, {}, { enabled: !hearsEvents, poll: () => KEY_POLL_MS });
  const key = useKey();
  const { pathname, search } = useLocation();
  useEffect(() => rememberVisit(pathname, search), [pathname, search]);
  const main = useRef<HTMLElement>(null);
  const shown = useRef(pathname);

  // As after a page load, a new screen is read from its top.
  useEffect(() => {
    if (shown.current === pathname) return;
    shown.current = pathname;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [pathname]);

  return (
    <div className="frame">
      <header className="sidebar">
        <a className="skip" href="#main">
          Skip to the content
        </a>
        <Link className="brand" to="/">
          <img src={mark} alt="" width="22" height="22" />
          Selvage
        </Link>
        <nav aria-label="Screens">
          {menu.map((group) => (
            <div key={group[0]?.path}>
              {group.map(({ path, label }) => (
                <NavLink key={path} to={path}>
                  {label}
                </NavLink>
              ))}
            </div>
          ))}
        </nav>
        <div className="account">
          {hearsEvents && <LiveStatus />}
          <span className="organization clip">{organization.name}</span>
          <button type="button" className="quiet" onClick={() => dropKey(key)}>
            Sign out
          </button>
        </div>
      </header>
      <main id="main" ref={main} tabIndex={-1}>
        <FaultBoundary key={pathname}>
          <Outlet />
        </FaultBoundary>
      </main>
    </div>
  );
}
