create table workflows (
  id uuid primary key,
  organization_id uuid not null references organizations,
  name text not null,
  version_id uuid not null,
  is_paused boolean not null default false,
  next_tick_at timestamptz,
  created_at timestamptz not null default now(),
  -- The row stays, as jobs keep the settings that they were submitted with.
  deleted_at timestamptz
);
create unique index workflows_named on workflows (organization_id, name) where deleted_at is null;
create index workflows_due on workflows (next_tick_at) where next_tick_at is not null;

create table workflow_versions (
  id uuid primary key,
  workflow_id uuid not null references workflows deferrable initially deferred,
  settings json not null,
  -- Headers and cookies, encrypted.
  credentials bytea
);

create table workflow_urls (
  id uuid primary key,
  workflow_id uuid not null references workflows,
  url text not null,
  reference text
);
create unique index workflow_urls_once on workflow_urls (workflow_id, md5(url));
create index workflow_urls_listed on workflow_urls (workflow_id, id);

-- What a workflow has been handed by feeds and list pages. It outlives the jobs, so that an old URL is never new again.
create table seen_urls (
  workflow_id uuid not null references workflows,
  digest uuid not null,
  primary key (workflow_id, digest)
);

create table workflow_runs (
  id uuid primary key,
  organization_id uuid not null references organizations,
  workflow_id uuid not null references workflows,
  is_scheduled boolean not null,
  skipped_because text,
  -- Set when it finishes, so that they outlive its jobs.
  totals json,
  created_at timestamptz not null default now(),
  finished_at timestamptz
);
create unique index workflow_runs_one_open on workflow_runs (workflow_id) where finished_at is null;
create index workflow_runs_listed on workflow_runs (workflow_id, id);

alter table jobs
  add workflow_id uuid references workflows,
  add workflow_version_id uuid references workflow_versions,
  add workflow_run_id uuid references workflow_runs,
  -- How the job came about, and for a list's next page how far the chain has got.
  add lineage json not null,
  add steps jsonb not null default '[]',
  -- The answer's ETag and Last-Modified, for a conditional request next time.
  add validators json;
create index jobs_listed_by_workflow on jobs (workflow_id, id) where workflow_id is not null;
create index jobs_listed_by_run on jobs (workflow_run_id, id) where workflow_run_id is not null;
create index jobs_open_by_run on jobs (workflow_run_id) where workflow_run_id is not null and finished_at is null;
create unique index jobs_once_per_run on jobs (workflow_run_id, workflow_id, md5(url)) where workflow_run_id is not null;
create index jobs_revalidated on jobs (organization_id, md5(final_url), id) where validators is not null;
create index jobs_by_page on jobs (page_id) where page_id is not null;
create index jobs_with_pages on jobs (organization_id, finished_at) where page_id is not null and finished_at is not null;

alter table results add workflow_id uuid, add workflow_run_id uuid, add reference text;
create index results_listed_by_workflow on results (workflow_id, fetch_id) where is_latest and workflow_id is not null;
create index results_listed_by_run on results (workflow_run_id, fetch_id) where is_latest and workflow_run_id is not null;

create table webhooks (
  id uuid primary key,
  organization_id uuid not null references organizations,
  workflow_id uuid references workflows,
  url text not null,
  events text[] not null,
  changed_fields text[] not null,
  -- Encrypted.
  secret bytea not null,
  -- One turn at a time sends to a receiver.
  lease uuid,
  lease_expires_at timestamptz,
  lost_leases integer not null default 0,
  created_at timestamptz not null default now()
);
create index webhooks_listed on webhooks (organization_id, id);

create table deliveries (
  id uuid primary key,
  organization_id uuid not null references organizations,
  webhook_id uuid not null references webhooks on delete cascade,
  message json not null,
  -- The job whose HTML is added to the message when it is sent.
  html_job_id uuid,
  status text not null default 'PENDING',
  due_at timestamptz not null default now(),
  failures integer not null default 0,
  attempts jsonb not null default '[]',
  created_at timestamptz not null default now()
);
create index deliveries_due on deliveries (webhook_id, due_at, id) where status = 'PENDING';
create index deliveries_listed on deliveries (webhook_id, id);
create index deliveries_by_age on deliveries (created_at);

alter table organizations add page_days integer, add result_days integer;
create index submissions_by_age on submissions (created_at);
create index pages_by_organization on pages (organization_id);
