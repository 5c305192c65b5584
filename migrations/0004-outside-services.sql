-- Uploads and pages fetched with credentials go to a model only once their organization has allowed it.
alter table organizations add sends_private_pages_to_model boolean not null default false;

-- A consultation that the model or the budget turned away is made again at consult_at.
alter table sites
  add consult_at timestamptz,
  add consult_payer_id uuid references organizations,
  add consult_failures integer not null default 0;
create index sites_to_consult on sites (consult_at) where consult_at is not null;

alter table jobs
  -- What sites have set during the job, until its page has come. Encrypted if the job has credentials.
  add cookies bytea,
  -- What a limit kept the job from handing on.
  add warnings jsonb not null default '[]';
create index jobs_warned_by_run on jobs (workflow_run_id) where warnings <> '[]';

-- Set when it finishes, like its totals.
alter table workflow_runs add warnings json not null default '[]';

alter table webhooks
  -- Its receiver answered 410 Gone.
  add disabled_at timestamptz,
  -- Its receiver is overloaded, and is sent nothing before this time.
  add paused_until timestamptz;
