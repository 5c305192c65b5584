-- An organization's own page types. page_type is the name by which other tables know one, such as CUSTOM_HOUSE.
create table page_types (
  organization_id uuid not null references organizations,
  page_type text not null,
  declaration json not null,
  primary key (organization_id, page_type)
);

-- New with every change to them, and read with each request's key, so that no process serves an outdated GraphQL schema.
alter table organizations add types_version uuid;

-- A call outlives the runs of a deleted type, as it counts towards the day's budget.
alter table model_calls alter run_id drop not null;
