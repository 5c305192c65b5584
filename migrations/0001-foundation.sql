-- Ids are version 7 UUIDs made by the application: they sort by time, and tell nothing of other organizations' volume.

create table organizations (
  id uuid primary key,
  name text not null,
  created_at timestamptz not null default now()
);

create table api_keys (
  id uuid primary key,
  organization_id uuid not null references organizations,
  name text not null,
  secret_hash bytea not null unique,
  permissions text[] not null,
  is_operator boolean not null default false,
  created_at timestamptz not null default now(),
  last_used_at timestamptz,
  expires_at timestamptz,
  revoked_at timestamptz
);
create index api_keys_listed on api_keys (organization_id, id);
create unique index api_keys_one_operator on api_keys (is_operator) where is_operator;

-- The domains that an organization has run jobs on.
create table domains (
  id uuid not null,
  organization_id uuid not null references organizations,
  name text not null,
  primary key (organization_id, name)
);
create index domains_by_name on domains (name);
create index domains_listed on domains (organization_id, id);

-- A site is what one schema is learnt for: a domain and page type, private to an organization or, with none, shared.
create table sites (
  id uuid primary key,
  organization_id uuid references organizations,
  domain text not null,
  page_type text not null,
  schema_id uuid,
  -- The fingerprints of the layouts that its discovered selectors were verified on.
  layouts json not null default '[]',
  -- How many distinct pages its last run had to learn from.
  sample_count integer not null default 0,
  is_pinned boolean not null default false,
  fruitless_runs integer not null default 0,
  next_run_at timestamptz not null default now(),
  -- The drifting fields that the back-off holds for; null for all.
  stuck_fields text[] default '{}',
  unique nulls not distinct (domain, page_type, organization_id)
);

create table schemas (
  id uuid primary key,
  site_id uuid not null references sites,
  version integer not null,
  discovered_by text not null,
  attributes json not null,
  created_at timestamptz not null default now(),
  rolled_back_at timestamptz,
  -- The site's layouts when this version last left force. It has not been verified on those of its successors.
  last_layouts json not null default '[]',
  unique (site_id, version)
);
alter table sites add foreign key (schema_id) references schemas;

create table schema_runs (
  id uuid primary key,
  site_id uuid not null references sites,
  trigger text not null,
  -- Whose share of the token budget a model's calls come out of. Never shown.
  payer_id uuid not null references organizations,
  outcome text,
  report json,
  schema_id uuid references schemas,
  lease uuid,
  lease_expires_at timestamptz,
  lost_leases integer not null default 0,
  created_at timestamptz not null default now(),
  finished_at timestamptz
);
create unique index schema_runs_one_open on schema_runs (site_id) where finished_at is null;
create index schema_runs_listed on schema_runs (site_id, id);

create table model_calls (
  id uuid primary key,
  run_id uuid not null references schema_runs,
  payer_id uuid not null references organizations,
  model text not null,
  outcome text not null,
  -- The most that the call can cost, until its answer says what it did.
  input_tokens integer not null,
  output_tokens integer not null,
  created_at timestamptz not null default now()
);
create index model_calls_by_run on model_calls (run_id);
create index model_calls_by_time on model_calls (created_at);

-- Every version of an override is kept, so that a result can be extracted again with the one that it was made with.
create table overrides (
  version_id uuid primary key,
  id uuid not null,
  organization_id uuid not null references organizations,
  domain text not null,
  page_type text not null,
  attributes json not null,
  in_force boolean not null default true,
  created_at timestamptz not null default now()
);
create unique index overrides_in_force on overrides (organization_id, domain, page_type) where in_force;

create table pages (
  id uuid primary key,
  organization_id uuid not null references organizations,
  content_type text,
  size integer not null,
  brotli bytea not null
);
alter table pages alter column brotli set storage external; -- Already compressed.

create table jobs (
  id uuid primary key,
  organization_id uuid not null references organizations,
  url text not null,
  reference text,
  domain text not null,
  page_type text,
  status text not null,
  -- Whether the page may teach a shared schema.
  shareable boolean not null,
  -- The next request: the submitted URL, then each redirect in turn.
  target_url text not null,
  host text not null,
  redirects integer not null default 0,
  retries integer not null default 0,
  final_url text,
  http_status integer,
  page_id uuid references pages,
  -- Made when the page arrives, so that it sorts in fetch order.
  fetch_id uuid,
  fetched_at timestamptz,
  -- The page passed the gate and is not plainly of another type, so it may be learnt from.
  teaches boolean not null default false,
  awaited_site_id uuid,
  due_at timestamptz not null default now(),
  lease uuid,
  lease_expires_at timestamptz,
  lost_leases integer not null default 0,
  failure_code text,
  failure_message text,
  created_at timestamptz not null default now(),
  finished_at timestamptz
);
create index jobs_listed on jobs (organization_id, id);
create index jobs_listed_by_domain on jobs (organization_id, domain, id);
create index jobs_listed_by_status on jobs (organization_id, status, id);
create index jobs_to_fetch on jobs (organization_id, host, due_at, id)
  where finished_at is null and page_id is null and lease is null;
create index jobs_to_extract on jobs (organization_id, due_at, id)
  where finished_at is null and page_id is not null and lease is null;
create index jobs_awaiting on jobs (awaited_site_id) where finished_at is null and awaited_site_id is not null;
create index jobs_leased on jobs (lease) where lease is not null;
create index jobs_sampled on jobs (domain, page_type, fetch_id) where teaches and shareable;
create index jobs_sampled_privately on jobs (organization_id, domain, page_type, fetch_id) where teaches;

create table submissions (
  organization_id uuid not null references organizations,
  idempotency_key text not null,
  digest bytea not null,
  job_ids uuid[] not null,
  created_at timestamptz not null default now(),
  primary key (organization_id, idempotency_key)
);

-- json rather than jsonb: it keeps the order of fields, and takes any text that a page holds.
create table results (
  id uuid primary key,
  organization_id uuid not null references organizations,
  job_id uuid not null references jobs,
  revision integer not null,
  is_latest boolean not null default true,
  url text not null,
  domain text not null,
  page_type text not null,
  fetch_id uuid not null,
  fetched_at timestamptz not null,
  field_values json not null,
  evidence json not null,
  quality_score json not null,
  structured_data json not null,
  warnings json not null,
  -- The last SKU and currency known for the URL.
  identity json not null,
  schema_ids uuid[] not null,
  override_version_id uuid references overrides,
  -- The names and types of the fields that an override or an example added.
  custom_fields json not null,
  created_at timestamptz not null default now(),
  unique (job_id, revision)
);
create index results_listed on results (organization_id, fetch_id) where is_latest;
create index results_listed_by_domain on results (organization_id, domain, page_type, fetch_id) where is_latest;
create index results_listed_by_type on results (organization_id, page_type, fetch_id) where is_latest;
create index results_by_time on results (organization_id, fetched_at) where is_latest;
-- By digest, as a URL can outgrow an index entry.
create index results_by_url on results (organization_id, md5(url), fetch_id) where is_latest;

-- A walk through an organization's stored pages in fetch order, extracting each again.
create table reextractions (
  id uuid primary key,
  organization_id uuid not null references organizations,
  domain text not null,
  page_type text not null,
  -- A requested one uses the override in force; any other, the one that each result was made with.
  is_requested boolean not null,
  job_ids uuid[],
  schema_id uuid references schemas,
  since timestamptz,
  until timestamptz,
  last_fetch_id uuid,
  total integer not null,
  done integer not null default 0,
  revised integer not null default 0,
  lease uuid,
  lease_expires_at timestamptz,
  lost_leases integer not null default 0,
  created_at timestamptz not null default now(),
  finished_at timestamptz
);
create index reextractions_listed on reextractions (organization_id, id);
create index reextractions_open on reextractions (organization_id, id) where finished_at is null;

-- How a site is doing for one organization, by that organization's results alone.
create table health (
  organization_id uuid not null references organizations,
  domain text not null,
  page_type text not null,
  -- The engine's memory of the site, which carries its own version.
  watch json not null,
  current json,
  announced json,
  primary key (domain, page_type, organization_id)
);
create index health_listed on health (organization_id, domain);

create table score_buckets (
  organization_id uuid not null references organizations,
  domain text not null,
  page_type text not null,
  size text not null,
  start timestamptz not null,
  tally json not null,
  primary key (organization_id, domain, page_type, size, start)
);
create index score_buckets_minutes on score_buckets (start) where size = 'MINUTE';

-- The pace of requests to a host, over all organizations and workers.
create table hosts (
  name text primary key,
  free_at timestamptz not null default now(),
  -- The requests under way, and how many there may be.
  leases uuid[] not null default '{}',
  width integer not null default 1
);

-- An organization's place in the line for a host; it exists while that organization has something to fetch there.
create table host_lines (
  organization_id uuid not null references organizations,
  host text not null references hosts,
  due_at timestamptz not null,
  primary key (host, organization_id)
);
create index host_lines_due on host_lines (organization_id, due_at);

create table robots (
  origin text primary key,
  rules text not null,
  fetched_at timestamptz not null default now()
);

create table event_logs (
  organization_id uuid primary key references organizations,
  last_position bigint not null
);

create table events (
  organization_id uuid not null references organizations,
  position bigint not null,
  body json not null,
  created_at timestamptz not null default now(),
  primary key (organization_id, position)
);
create index events_by_age on events (created_at);

-- add_job draws a number from this 32-bit sequence on every call, and keeps it only for a task name that is new.
alter table graphile_worker._private_tasks alter column id set cycle;

-- An entry gives up its key as it is taken, so that add_job never touches one that is under way. Otherwise it would
-- drop a turn whose entry is being taken, and deadlock with the deletion of a batch of finished ones.
create function drop_turn_key() returns trigger language plpgsql as $$
begin
  new.key = null;
  return new;
end $$;
create trigger drop_turn_key before update of locked_at on graphile_worker._private_jobs
  for each row when (new.locked_at is not null) execute function drop_turn_key();
