import type { ReactNode } from "react";
import { Link, Navigate, Route, Routes } from "react-router";
import type { Permission } from "../../sdk/index.ts";
import { useRead } from "../api/requests.ts";
import { useCan, useSession } from "../api/session.ts";
import { DeliveriesScreen } from "../deliveries/deliveries-screen.tsx";
import { DomainScreen } from "../domains/domain-screen.tsx";
import { DomainsScreen } from "../domains/domains-screen.tsx";
import { AnySiteDocument } from "../generated/graphql.ts";
import { JobScreen } from "../jobs/job-screen.tsx";
import { JobsScreen } from "../jobs/jobs-screen.tsx";
import { KeysScreen } from "../keys/keys-screen.tsx";
import { Screen } from "../parts/screen.tsx";
import { Empty, Loaded } from "../parts/states.tsx";
import { ResultsScreen } from "../results/results-screen.tsx";
import { TryScreen } from "../try/try-screen.tsx";
import { WorkbenchScreen } from "../workbench/workbench-screen.tsx";
import { WorkflowScreen } from "../workflows/workflow-screen.tsx";
import { WorkflowsScreen } from "../workflows/workflows-screen.tsx";
import { Frame } from "./frame.tsx";

/** Those with a label are in the menu. */
const SCREENS: { path: string; element: ReactNode; needs: Permission[]; label?: string }[] = [
  { path: "/domains", element: <DomainsScreen />, needs: ["JOBS_READ"], label: "Domains" },
  { path: "/domains/:name/:type", element: <DomainScreen />, needs: ["JOBS_READ"] },
  { path: "/domains/:name/:type/workbench", element: <WorkbenchScreen />, needs: ["JOBS_READ", "WORKFLOWS_WRITE"] },
  { path: "/jobs", element: <JobsScreen />, needs: ["JOBS_READ"], label: "Jobs" },
  { path: "/jobs/:id", element: <JobScreen />, needs: ["JOBS_READ"] },
  { path: "/results", element: <ResultsScreen />, needs: ["JOBS_READ"], label: "Results" },
  { path: "/workflows", element: <WorkflowsScreen />, needs: ["WORKFLOWS_READ"], label: "Workflows" },
  { path: "/workflows/:id", element: <WorkflowScreen />, needs: ["WORKFLOWS_READ"] },
  { path: "/deliveries", element: <DeliveriesScreen />, needs: ["WORKFLOWS_READ", "JOBS_READ"], label: "Deliveries" },
  { path: "/keys", element: <KeysScreen />, needs: ["ORG_MANAGE"], label: "Keys" },
  { path: "/try", element: <TryScreen />, needs: ["JOBS_SUBMIT", "JOBS_READ"], label: "Try a page" },
];

export function Screens(): ReactNode {
  const { permissions } = useSession().viewer;
  const allowed = SCREENS.filter(({ needs }) => needs.every((need) => permissions.includes(need)));
  const menu = allowed.flatMap(({ path, label }) => (label ? [{ path, label }] : []));
  return (
    <Routes>
      <Route element={<Frame menu={menu} />}>
        <Route index element={menu[0] ? <Home first={menu[0].path} /> : <NotFound />} />
        {allowed.map(({ path, element }) => (
          <Route key={path} path={path} element={element} />
        ))}
        <Route path="*" element={<NotFound />} />
      </Route>
    </Routes>
  );
}

/** An organization with nothing to show yet starts by trying a page. */
function Home({ first }: { first: string }): ReactNode {
  const canTry = useCan("JOBS_SUBMIT", "JOBS_READ");
  const any = useRead(AnySiteDocument, {}, { enabled: canTry });
  if (!canTry) return <Navigate to={first} replace />;
  return (
    <Loaded query={any}>{({ sites }) => <Navigate to={sites.nodes.length > 0 ? first : "/try"} replace />}</Loaded>
  );
}

function NotFound(): ReactNode {
  return (
    <Screen title="Nothing here">
      <Empty title="There is no such screen, or this key may not see it">
        <Link to="/">Go to the start</Link>
      </Empty>
    </Screen>
  );
}
