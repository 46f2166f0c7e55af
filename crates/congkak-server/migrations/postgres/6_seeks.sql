-- Those who will play anybody, by the hashes of their secrets. A row with a game lasts as long as that game.
CREATE TABLE seeks (
    seat TEXT COLLATE "C" PRIMARY KEY,
    pool TEXT NOT NULL,
    unix_ms BIGINT NOT NULL,
    game TEXT COLLATE "C"
);

CREATE INDEX seeks_waiting ON seeks (pool) WHERE game IS NULL;
CREATE INDEX seeks_by_age ON seeks (unix_ms) WHERE game IS NOT NULL;
