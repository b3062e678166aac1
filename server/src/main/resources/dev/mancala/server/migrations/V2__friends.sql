-- Times are in milliseconds, and moments since 1970. A player is numbered by the seat that they began in.
alter table games add column invite text;                      -- the hash of the secret that gives a seat
alter table games add column waiting_for text;                 -- the browser whose turn it is
alter table games add column due_at bigint;                    -- when a flag falls, or any server may move the computer
alter table games add column clock text not null default '';   -- base, increment, running player, since, each one's time
alter table games add column offer text not null default '';   -- its kind, and the players who have agreed
alter table games add column verdict text not null default ''; -- its kind, and the player

update games set waiting_for = creator where status = 'person';

create index games_by_due on games (due_at) where due_at is not null;
create index games_unbegun on games (changed_at) where moves = '';

-- A seat with neither a browser nor a level is open.
alter table players add column name text not null default '';
alter table players add column listed boolean not null default true; -- false once this person has deleted the game

create table device_links (
    id         text primary key, -- the hash of the link's secret
    browser    text   not null,
    masked     text   not null,  -- the browser's secret, under a pad that only the link gives
    expires_at bigint not null
);
