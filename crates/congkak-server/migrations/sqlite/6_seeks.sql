-- Those who will play anybody, by the hashes of their secrets. A row with a game lasts as long as that game.
CREATE TABLE seeks (
    seat TEXT PRIMARY KEY,
    pool TEXT NOT NULL,
    unix_ms INTEGER NOT NULL,
    game TEXT
) STRICT, WITHOUT ROWID;

CREATE INDEX seeks_waiting ON seeks (pool) WHERE game IS NULL;
CREATE INDEX seeks_by_age ON seeks (unix_ms) WHERE game IS NOT NULL;
