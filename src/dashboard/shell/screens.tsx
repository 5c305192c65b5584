import type { ReactNode } from "react";
import { Link, Navigate, Route, Routes } from "react-router";
import type { Permission } from "../../sdk/index.ts";
import { AlertsScreen } from "../alerts/alerts-screen.tsx";
import { useSession } from "../api/session.ts";
import { CheckScreen } from "../check/check-screen.tsx";
import { CrawlsScreen } from "../crawls/crawls-screen.tsx";
import { ChangesScreen } from "../data/changes-screen.tsx";
import { DataScreen } from "../data/data-screen.tsx";
import { ItemScreen } from "../data/item-screen.tsx";
import { DeliveriesScreen } from "../deliveries/deliveries-screen.tsx";
import { DomainScreen } from "../domains/domain-screen.tsx";
import { DomainsScreen } from "../domains/domains-screen.tsx";
import { JobScreen } from "../jobs/job-screen.tsx";
import { JobsScreen } from "../jobs/jobs-screen.tsx";
import { KeysScreen } from "../keys/keys-screen.tsx";
import { PageTypeScreen } from "../page-types/page-type-screen.tsx";
import { PageTypesScreen } from "../page-types/page-types-screen.tsx";
import { Screen } from "../parts/screen.tsx";
import { Empty } from "../parts/states.tsx";
import { ResultsScreen } from "../results/results-screen.tsx";
import { StartScreen } from "../start/start-screen.tsx";
import { WorkbenchScreen } from "../workbench/workbench-screen.tsx";
import { WorkflowScreen } from "../workflows/workflow-screen.tsx";
import { WorkflowsScreen } from "../workflows/workflows-screen.tsx";
import { Frame } from "./frame.tsx";

interface ScreenRoute {
  path: string;
  element: ReactNode;
  needs: Permission[];
  /** Puts it in the menu. */
  label?: string;
}

const DATA_SCREENS: ScreenRoute[] = [
  { path: "/start", element: <StartScreen />, needs: ["JOBS_SUBMIT", "JOBS_READ"], label: "Start" },
  { path: "/data", element: <DataScreen />, needs: ["JOBS_READ"], label: "Data" },
  { path: "/data/changes", element: <ChangesScreen />, needs: ["JOBS_READ"] },
  { path: "/data/items/:id", element: <ItemScreen />, needs: ["JOBS_READ"] },
  { path: "/alerts", element: <AlertsScreen />, needs: ["WORKFLOWS_READ", "JOBS_READ"], label: "Alerts" },
  { path: "/workflows", element: <WorkflowsScreen />, needs: ["WORKFLOWS_READ"], label: "Workflows" },
  { path: "/workflows/:id", element: <WorkflowScreen />, needs: ["WORKFLOWS_READ"] },
  { path: "/crawls", element: <CrawlsScreen />, needs: ["WORKFLOWS_READ"], label: "Crawls" },
  { path: "/check", element: <CheckScreen />, needs: ["JOBS_READ", "WORKFLOWS_WRITE"], label: "Check" },
  { path: "/page-types", element: <PageTypesScreen />, needs: ["JOBS_READ"], label: "Page types" },
  { path: "/page-types/:type", element: <PageTypeScreen />, needs: ["JOBS_READ"] },
];

const SYSTEM_SCREENS: ScreenRoute[] = [
  { path: "/domains", element: <DomainsScreen />, needs: ["JOBS_READ"], label: "Domains" },
  { path: "/domains/:name/:type", element: <DomainScreen />, needs: ["JOBS_READ"] },
  { path: "/domains/:name/:type/workbench", element: <WorkbenchScreen />, needs: ["JOBS_READ", "WORKFLOWS_WRITE"] },
  { path: "/jobs", element: <JobsScreen />, needs: ["JOBS_READ"], label: "Jobs" },
  { path: "/jobs/:id", element: <JobScreen />, needs: ["JOBS_READ"] },
  { path: "/results", element: <ResultsScreen />, needs: ["JOBS_READ"], label: "Results" },
  { path: "/deliveries", element: <DeliveriesScreen />, needs: ["WORKFLOWS_READ", "JOBS_READ"], label: "Deliveries" },
  { path: "/keys", element: <KeysScreen />, needs: ["ORG_MANAGE"], label: "Keys" },
];

export function Screens(): ReactNode {
  const { permissions } = useSession().viewer;
  const groups = [DATA_SCREENS, SYSTEM_SCREENS].map((screens) =>
    screens.filter(({ needs }) => needs.every((need) => permissions.includes(need))),
  );
  const menu = groups
    .map((screens) => screens.flatMap(({ path, label }) => (label ? [{ path, label }] : [])))
    .filter((links) => links.length > 0);
  const first = menu[0]?.[0];
  return (
    <Routes>
      <Route element={<Frame menu={menu} />}>
        <Route index element={first ? <Navigate to={first.path} replace /> : <NotFound />} />
        {groups.flat().map(({ path, element }) => (
          <Route key={path} path={path} element={element} />
        ))}
        <Route path="*" element={<NotFound />} />
      </Route>
    </Routes>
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
