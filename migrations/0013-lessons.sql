-- For a custom type, what examples showed of each field. The organization's other sites are read with those in force.
alter table schemas add lessons json;
