-- A job that names no type has the page_type AUTO until its page is read. It then has the type that was found, and this.
alter table jobs add detected_confidence double precision;
