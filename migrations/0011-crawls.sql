-- One run of a workflow that crawls. Whoever changes its frontier holds this row's lock.
create table crawls (
  run_id uuid primary key references workflow_runs on delete cascade,
  workflow_version_id uuid not null references workflow_versions,
  state json not null
);

-- The URLs of a workflow's latest crawl, and those of earlier ones that gave results.
create table frontier (
  workflow_id uuid not null references workflows,
  -- The MD5 of the key.
  id uuid not null,
  key text not null,
  kind text not null,
  url text not null,
  run_id uuid not null,
  status text not null,
  group_id integer not null,
  depth integer not null,
  is_listed boolean not null,
  lastmod text,
  known jsonb,
  primary key (workflow_id, id)
);
create index frontier_waiting on frontier (run_id, group_id, depth, id) where status = 'WAITING';
create index frontier_known on frontier (workflow_id, ((known ->> 'at')::bigint)) where known is not null;
