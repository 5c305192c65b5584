-- A page's bytes are in its row or in an object of the page store. With neither, a backup has found them missing.
alter table pages alter column brotli drop not null, add column object_id uuid, add column object_size integer;
create index pages_in_database on pages (organization_id) where brotli is not null;

-- One row, from the first start with a page store. Its id names this installation's folder in the bucket.
create table page_store (
  id uuid primary key,
  -- For messages, with no credentials.
  location text not null
);
create unique index page_store_one on page_store ((true));

-- Objects that no page refers to. One is listed here before it is written, so no crash leaves an object unknown.
create table loose_objects (
  id uuid primary key,
  -- Until then a page may still take it. Null once it is to be deleted, which is final.
  kept_until timestamptz
);
create index loose_objects_due on loose_objects (kept_until);
