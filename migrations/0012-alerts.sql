alter table webhooks
  add format text not null default 'JSON',
  -- Which changes of items it hears of.
  add item_filter json not null default '{}',
  add is_digest boolean not null default false;

-- Alerts that wait for the end of their run.
create table digest_entries (
  webhook_id uuid not null references webhooks on delete cascade,
  run_id uuid not null,
  id uuid not null,
  alert json not null,
  primary key (run_id, webhook_id, id)
);
create index digest_entries_by_webhook on digest_entries (webhook_id);
