import { type ReactNode, useEffect, useRef } from "react";
import { Link, NavLink, Outlet, useLocation } from "react-router";
import { setKey } from "../api/key.ts";
import { useCan, useSession } from "../api/session.ts";
import { FaultBoundary } from "./fault-boundary.tsx";
import { LiveStatus } from "./live-status.tsx";
import mark from "./mark.svg";

export function Frame({ menu }: { menu: { path: string; label: string }[] }): ReactNode {
  const { organization } = useSession().viewer;
  const hearsEvents = useCan("JOBS_READ");
  const { pathname } = useLocation();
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
          {menu.map(({ path, label }) => (
            <NavLink key={path} to={path}>
              {label}
            </NavLink>
          ))}
        </nav>
        <div className="account">
          {hearsEvents && <LiveStatus />}
          <span className="organization clip">{organization.name}</span>
          <button type="button" className="quiet" onClick={() => setKey(null)}>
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
