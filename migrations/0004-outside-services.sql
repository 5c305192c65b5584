-- Uploads and pages fetched with credentials go to a model only once their organization has allowed it.
alter table organizations add sends_private_pages_to_model boolean not null default false;

-- A consultation that the model or the budget turned away is made again at consult_at.
alter table sites
  add consult_at timestamptz,
  add consult_payer_id uuid references organizations,
  add consult_failures integer not null default 0;
create index sites_to_consult on sites (consult_at) where consult_at is not null;
