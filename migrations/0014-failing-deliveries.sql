create index deliveries_failing on deliveries (webhook_id, id)
  where status = 'FAILED' or (status = 'PENDING' and failures > 0);
