//! Those who will play anybody. One server at a time reads and changes them, and the transaction that
//! pairs two also makes their game. So no race and no crash can leave one without the other.

use serde::Serialize;
use sqlx::Connection;

use super::{Entry, Store, attempt, either, unix_ms, writes};
use crate::error::Error;
use crate::secret::Hash;

/// A seek that has no game is deleted once it is this old, in milliseconds. It has long since lapsed.
const LAPSED_KEPT_MS: u64 = 30_000;

/// The lock lasts until the commit. PostgreSQL takes it away from a server that hangs while it has it.
/// The time is the database's, so that servers whose clocks differ agree about what has lapsed.
const LOCK: &str = "SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint FROM (
    SELECT set_config('idle_in_transaction_session_timeout', '3s', true), pg_advisory_xact_lock(6)
    OFFSET 0) AS locked";

struct Statements {
    read: &'static str,
    delete: &'static str,
    put: &'static str,
    create: &'static str,
}

const SQLITE: Statements = Statements {
    read: "SELECT seat, pool, unix_ms, game FROM seeks WHERE seat IN (SELECT value FROM json_each($1))
        UNION SELECT seat, pool, unix_ms, game FROM seeks WHERE game IS NULL AND pool = $2",
    delete: "DELETE FROM seeks WHERE seat IN (SELECT value FROM json_each($1))",
    put: "INSERT OR REPLACE INTO seeks
        SELECT value ->> 'seat', value ->> 'pool', value ->> 'unix_ms', value ->> 'game' FROM json_each($1)",
    create: "INSERT INTO entries
        SELECT value ->> 0, 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each($1)",
};

const POSTGRES: Statements = Statements {
    read: "SELECT seat, pool, unix_ms, game FROM seeks
        WHERE seat = ANY(ARRAY(SELECT jsonb_array_elements_text($1::jsonb)))
        UNION SELECT seat, pool, unix_ms, game FROM seeks WHERE game IS NULL AND pool = $2",
    delete: "DELETE FROM seeks WHERE seat = ANY(ARRAY(SELECT jsonb_array_elements_text($1::jsonb)))",
    put: "INSERT INTO seeks SELECT * FROM jsonb_populate_recordset(NULL::seeks, $1::jsonb)
        ON CONFLICT (seat) DO UPDATE
        SET pool = excluded.pool, unix_ms = excluded.unix_ms, game = excluded.game",
    create: "INSERT INTO entries
        SELECT value ->> 0, 0, (value ->> 1)::bigint, (value ->> 2)::bigint, value ->> 3
        FROM jsonb_array_elements($1::jsonb)",
};

#[derive(Clone, Serialize)]
pub struct Seek {
    pub seat: Hash,
    /// She meets only those in the same one.
    pub pool: String,
    /// When she last asked, or once she has a game, when that was made.
    pub unix_ms: u64,
    pub game: Option<String>,
}

/// What is stored together, or not at all.
pub struct SeekChanges<C> {
    pub delete: Vec<Hash>,
    pub put: Vec<Seek>,
    /// New games: each one's id and first entry.
    pub create: Vec<(String, Entry<C>)>,
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("a row is plain data")
}

impl Store {
    /// Gives `decide` the time, these seats' seeks and those that wait in this pool. It stores the
    /// changes, and only then returns the rest of what was decided.
    pub async fn change_seeks<C: Serialize, R>(
        &self,
        pool: &str,
        seats: &[Hash],
        decide: impl FnOnce(u64, Vec<Seek>) -> (SeekChanges<C>, R),
    ) -> Result<R, Error> {
        let is_sqlite = self.writer.is_sqlite();
        let sql = if is_sqlite { SQLITE } else { POSTGRES };
        let run = either!(&self.writer, connection => async {
            let mut all = connection.begin().await?;
            // SQLite has one server, with one connection for writing.
            let now = match is_sqlite {
                true => unix_ms(),
                false => sqlx::query_scalar::<_, i64>(LOCK).fetch_one(&mut *all).await? as u64,
            };
            let read = sqlx::query_as(sql.read).bind(to_json(&seats)).bind(pool);
            let rows: Vec<(String, String, i64, Option<String>)> = read.fetch_all(&mut *all).await?;
            let seeks = rows.into_iter().map(|(seat, pool, unix_ms, game)| {
                Seek { seat: Hash(seat), pool, unix_ms: unix_ms as u64, game }
            });
            let (changes, decided) = decide(now, seeks.collect());
            let entries: Vec<_> = (changes.create.iter())
                .map(|(id, entry)| (id, entry.unix_ms, entry.uptime_ms, to_json(&entry.change)))
                .collect();
            for (statement, rows) in [
                (sql.delete, to_json(&changes.delete)),
                (sql.put, to_json(&changes.put)),
                (sql.create, to_json(&entries)),
            ] {
                if rows != "[]" {
                    sqlx::query(statement).bind(rows).execute(&mut *all).await?;
                }
            }
            all.commit().await?;
            Ok(decided)
        });
        attempt("pair seekers", run).await
    }

    /// Deletes the seeks that have lapsed, and those whose games, made before this time, have gone.
    pub async fn delete_old_seeks(&self, made_before: u64) -> Result<(), Error> {
        const LAPSED: &str = "DELETE FROM seeks WHERE game IS NULL AND unix_ms < $1";
        const PLAYED: &str = "DELETE FROM seeks WHERE game IS NOT NULL AND unix_ms < $1
            AND NOT EXISTS (SELECT 1 FROM entries WHERE entries.game = seeks.game)";
        writes!(
            self,
            LAPSED,
            unix_ms().saturating_sub(LAPSED_KEPT_MS) as i64
        )
        .await?;
        writes!(self, PLAYED, made_before as i64).await.map(drop)
    }
}
