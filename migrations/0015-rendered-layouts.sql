-- What came of rendering the pages of a layout, for a workflow that renders only where that is needed.
create table rendered_layouts (
  id uuid primary key,
  workflow_version_id uuid not null references workflow_versions on delete cascade,
  domain text not null,
  fingerprint json not null,
  has_helped boolean not null,
  tries integer not null default 1
);
create index rendered_layouts_by_site on rendered_layouts (workflow_version_id, domain);
