create index jobs_listed_by_type on jobs (organization_id, page_type, id);
