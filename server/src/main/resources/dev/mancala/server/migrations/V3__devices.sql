-- The ply at which the last seat was taken. A person's first move from then on is not timed.
alter table games add column clock_from integer not null default 0;

-- Once a game has passed to another browser: its invitation, under a pad that only that browser's secret gives.
alter table games add column invite_mask text;

alter table device_links add column used boolean not null default false;

-- A browser that has used a link takes on another secret. Any device that still has the old one follows it.
create table replaced_secrets (
    browser     text primary key, -- the hash of the old secret
    masked      text   not null,  -- the new one, under a pad that only the old one gives
    replaced_at bigint not null
);
