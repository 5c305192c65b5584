-- A schema becomes one document, a list of layouts, and a health record's watch becomes a history. SQL cannot convert
-- them, so rows are marked here, and the start of the server converts those that are marked before it does anything else.

alter table schemas
  add document json,
  add needs_upgrade boolean not null default false,
  -- For a private version, the shared one that was published for the same change of the site.
  add published_with_id uuid references schemas;
update schemas
set needs_upgrade = true,
  document = json_build_object(
    'attributes', attributes,
    'layouts', case when sites.schema_id = schemas.id then sites.layouts else last_layouts end)
from sites where sites.id = site_id;
alter table schemas alter document set not null, drop attributes, drop last_layouts;
create index schemas_to_upgrade on schemas (site_id) where needs_upgrade;
create index schemas_by_partner on schemas (published_with_id) where published_with_id is not null;

alter table health rename watch to history;
alter table health
  add needs_upgrade boolean not null default true,
  -- Digests of words that 0.1.0 copied from the shared schema into the private one, from pages of other organizations.
  add borrowed_words json not null default '[]';
alter table health alter needs_upgrade set default false;
create index health_to_upgrade on health (domain, page_type) where needs_upgrade;

-- How far a site has learnt from one organization's pages. Another's pages or failures do not hold it up.
create table learning_progress (
  site_id uuid not null references sites,
  organization_id uuid not null references organizations,
  -- How many distinct pages its last discovery had to learn from.
  sample_count integer not null default 0,
  fruitless_runs integer not null default 0,
  next_run_at timestamptz not null default now(),
  -- The drifting fields that the back-off holds for; null for all.
  stuck_fields text[] default '{}',
  primary key (site_id, organization_id)
);
insert into learning_progress
select sites.id, health.organization_id, sample_count, fruitless_runs, next_run_at, stuck_fields
from sites join health using (domain, page_type)
where sites.organization_id is null or sites.organization_id = health.organization_id;

alter table sites
  drop layouts, drop sample_count, drop fruitless_runs, drop next_run_at, drop stuck_fields,
  -- Counts every change of what is in force, so that work which began before one can tell.
  add edits integer not null default 0;

-- For a question to a model after a heal: the drift that the heal left unrepaired.
alter table schema_runs add drift json;

alter table results
  -- The page's layout in each schema, and the selectors that were not used. Null in results from before layouts.
  add schema_use json,
  -- A schema in force did not know the page's layout, so the next heal extracts it again.
  add has_unknown_layout boolean not null default false;
drop index jobs_sampled; -- Every run now samples the pages of one organization.
