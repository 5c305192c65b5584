-- Items are worked out from sightings: what each fetch said of a URL. All items of one URL are kept up together, and
-- `url_id` is a digest of the organization and that URL. These tables are written with every result, under one lock per
-- organization, so they do without foreign keys.

create table sightings (
  url_id uuid not null,
  fetch_id uuid not null,
  organization_id uuid not null,
  -- The digest of its statement. Null where the fetch found the URL gone.
  digest uuid,
  -- The fetch's time, URL, job, run, workflow and reference.
  origin json not null,
  primary key (url_id, fetch_id)
);
create index sightings_by_fetch on sightings (organization_id, fetch_id);

-- Fetches that say the same of a URL share a row.
create table statements (
  url_id uuid not null,
  digest uuid not null,
  statement json not null,
  primary key (url_id, digest)
);

-- The part of an item that each sighting rewrites.
create table items (
  id uuid primary key,
  organization_id uuid not null,
  type text not null,
  url_id uuid not null,
  -- In ISO 8601, so that it is compared like any of the keys below.
  last_seen_at text collate "C" not null,
  sources json not null
);
create index items_by_url on items (url_id);
create index items_listed on items (organization_id, type, id);
create index items_by_last_seen on items (organization_id, type, last_seen_at, id);

-- The part that is written only when it changes.
create table item_contents (
  id uuid primary key,
  details json not null,
  field_values jsonb not null,
  -- Each value as text that sorts as the value does.
  keys jsonb not null,
  words tsvector not null
);
-- Every search reads the list of pending entries whole, so it is kept short.
create index item_contents_by_words on item_contents using gin (words) with (gin_pending_list_limit = 512);

-- One index for every field of every type. `field_id` is a digest of the organization, the type and the field.
create table item_keys (
  field_id bigint not null,
  key text collate "C" not null,
  item_id uuid not null,
  primary key (field_id, key, item_id)
);

create table item_counts (
  organization_id uuid not null,
  type text not null,
  domain text not null,
  is_gone boolean not null,
  count integer not null,
  primary key (organization_id, type, domain, is_gone)
);

create table item_changes (
  item_id uuid not null,
  fetch_id uuid not null,
  organization_id uuid not null,
  type text not null,
  kind text not null,
  run_id uuid,
  origin json not null,
  fields jsonb not null,
  -- The item's short values after the change.
  field_values json not null,
  primary key (item_id, fetch_id)
);
create index item_changes_listed on item_changes (organization_id, type, fetch_id, item_id);
create index item_changes_by_run on item_changes (run_id, kind, fetch_id, item_id) where run_id is not null;

-- A walk through an organization's results by the digests of their URLs, which makes their items anew.
create table item_builds (
  organization_id uuid primary key references organizations,
  -- Null for all types.
  page_types text[],
  last_url_digest text not null default '',
  last_fetch_id uuid
);
insert into item_builds (organization_id) select id from organizations where exists (select from results where organization_id = organizations.id);

create table saved_exports (
  id uuid primary key,
  organization_id uuid not null references organizations,
  name text not null,
  request json not null,
  secret_hash bytea not null unique,
  created_at timestamptz not null default now(),
  last_used_at timestamptz
);
create index saved_exports_listed on saved_exports (organization_id, id);
