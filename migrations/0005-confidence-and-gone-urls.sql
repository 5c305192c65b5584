-- Null for a workflow's job, which takes it from the workflow's settings, and for older jobs, which take the default.
alter table jobs add min_confidence double precision;

alter table results
  add page_type_confidence double precision,
  -- The workflow settings that the page was read with. Null for those of its job.
  add workflow_version_id uuid;

-- Attributes that an override has replaced, and that still read the older pages on which it finds nothing.
alter table overrides add fallbacks json not null default '[]';

-- Each fetch that found a URL gone. It outlives its job, so that deleting or retrying that brings no old result back.
create table gone_fetches (
  organization_id uuid not null references organizations,
  url_digest uuid not null,
  fetched_at timestamptz not null,
  primary key (organization_id, url_digest, fetched_at)
);

insert into gone_fetches
select distinct organization_id, md5(case when redirects = 0 then target_url else url end)::uuid, fetched_at from jobs
where status = 'FAILED' and fetched_at is not null
  and (http_status in (404, 410) or (failure_code = 'BLOCKED_PAGE' and failure_message like '%soft 404%'));
