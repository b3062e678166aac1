-- Positions are never stored, only derived: from the full rules text, the start and the moves.
create table games (
    id           text primary key,
    creator      text    not null, -- the hash of a browser's secret
    rules        text    not null,
    start        text    not null,
    moves        text    not null, -- separated by spaces
    undone       text    not null, -- the moves that redo would play, in order
    revision     bigint  not null,
    seed         bigint  not null, -- the computer's
    status       text    not null, -- who must act: person, computer or over
    given_start  text,             -- what a rematch starts from, before any handicap
    random_start boolean not null,
    draws        integer not null, -- in the earlier games of this series
    rematch      text,
    changed_at   bigint  not null  -- milliseconds since 1970
);

create index games_by_status on games (status);

create table players (
    game_id    text    not null references games (id) on delete cascade,
    seat       integer not null, -- at the start; the pie rule may swap it
    number     integer not null, -- stays with the player through a series
    browser    text,
    level      integer,
    handicap   integer not null,
    wins       integer not null, -- in the earlier games of this series
    last_score integer not null, -- in the game before this one
    primary key (game_id, seat)
);

create index players_by_browser on players (browser);
