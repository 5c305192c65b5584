-- What the engine last made of a page, so that it need not read the page again when it comes back unchanged.
-- Any row may be deleted at any time, and backups leave them out.
create table readings (
  page_id uuid primary key references pages on delete cascade,
  -- Of all else that the reading depends on.
  input_digest text not null,
  packed bytea not null
);
alter table readings alter column packed set storage main; -- Already compressed, and most fit in their row.
