//! The database: SQLite for one server, or PostgreSQL for any number.

mod append;
mod boxes;
mod notices;
mod open;
mod pool;
mod seeks;
#[cfg(test)]
pub mod tests;
mod wipe;

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant, SystemTime};

use serde::de::DeserializeOwned;
use tokio::sync::{mpsc, oneshot};

pub use self::boxes::{BoxExpiry, HandIn};
pub use self::notices::{Announcement, ENTRIES_CHANNEL};
pub use self::open::OpenError;
use self::pool::{Pool, attempt, either};
pub use self::seeks::{Seek, SeekChanges};
use crate::error::Error;
use crate::secret::{Salt, random_name};

/// More than any ordinary write needs.
const TRIAL_BYTES: usize = 64 << 10;
/// How long a write that shares no commit may wait for those before it, which may be a whole school's.
pub const QUEUE_PATIENCE: Duration = Duration::from_secs(30);

/// The time by the calendar, in milliseconds since 1970.
pub fn unix_ms() -> u64 {
    let since = SystemTime::UNIX_EPOCH.elapsed();
    since.unwrap_or_default().as_millis() as u64
}

/// A change, and when it was made.
pub struct Entry<C> {
    /// By the calendar, for expiry.
    pub unix_ms: u64,
    /// By the servers' running time, for clocks.
    pub uptime_ms: u64,
    pub change: C,
}

impl<C> Entry<C> {
    /// Another change, made at the same time.
    pub fn with<D>(&self, change: D) -> Entry<D> {
        Entry {
            unix_ms: self.unix_ms,
            uptime_ms: self.uptime_ms,
            change,
        }
    }
}

/// Runs a statement that writes, and says whether it reached any row. These go one at a time, so
/// that an action never waits behind a crowd of them.
macro_rules! writes {
    ($store:expr, $sql:expr, $($value:expr),*) => {
        async {
            let turn = tokio::time::timeout($crate::store::QUEUE_PATIENCE, $store.lone_write.lock());
            let _turn = turn.await.map_err(|_| Error::Unavailable)?;
            attempt("write", either!(&$store.writer, pool => async {
                let done = sqlx::query($sql)$(.bind($value))*.execute(pool).await;
                done.map(|done| done.rows_affected() > 0)
            })).await
        }
    };
}

use writes;

struct Append {
    /// The columns of `entries`.
    row: (String, u64, u64, u64, String),
    is_public: bool,
    added: oneshot::Sender<bool>,
}

pub struct Store {
    reader: Pool,
    writer: Arc<Pool>,
    appends: mpsc::UnboundedSender<Append>,
    lone_write: tokio::sync::Mutex<()>,
    next_wipe: tokio::sync::Mutex<Instant>,
}

impl Store {
    /// Whether a write has failed, and the database has yet to show that it has room for another.
    pub fn is_failing(&self) -> bool {
        self.writer.has_failed.load(Relaxed)
    }

    /// Stores a large entry and deletes it. It is dated 1970, so that expiry takes one left by a crash.
    async fn try_writing(&self) -> Result<(), Error> {
        const ADD: &str = "INSERT INTO entries VALUES ($1, 0, 0, 0, $2)";
        let key = format!("trial:{}", random_name());
        // Random, or PostgreSQL would compress it.
        let mut filling = String::new();
        while filling.len() < TRIAL_BYTES {
            filling += &random_name();
        }
        writes!(self, ADD, &key, &filling).await?;
        writes!(self, "DELETE FROM entries WHERE game = $1", &key).await?;
        self.writer.has_failed.store(false, Relaxed);
        Ok(())
    }

    /// The salt and the uptime, made by whichever server comes first.
    pub async fn service(&self) -> sqlx::Result<(Salt, u64)> {
        const SQL: &str = "INSERT INTO service VALUES (1, $1, 0)
            ON CONFLICT (one) DO UPDATE SET one = 1 RETURNING salt, uptime_ms";
        let rows: Vec<(String, i64)> =
            either!(&self.writer, pool => sqlx::query_as(SQL).bind(random_name()).fetch_all(pool))
                .await?;
        let (salt, ms) = rows.into_iter().next().ok_or(sqlx::Error::RowNotFound)?;
        Ok((Salt(salt), ms as u64))
    }

    /// Moves the stored uptime on to `ms`, unless it is further already, and returns it.
    pub async fn advance_uptime(&self, ms: u64) -> Result<u64, Error> {
        // A full disk may still take this one small row. Clocks must stand until it takes actions.
        if self.is_failing() {
            self.try_writing().await?;
        }
        const SQL: &str = "UPDATE service
            SET uptime_ms = CASE WHEN uptime_ms < $1 THEN $1 ELSE uptime_ms END RETURNING uptime_ms";
        // SQLite commits after the last row, so only `fetch_all` would see that fail.
        let run =
            either!(&self.writer, pool => sqlx::query_scalar(SQL).bind(ms as i64).fetch_all(pool));
        let stored: Vec<i64> = attempt("keep time", run).await?;
        stored
            .first()
            .map(|&ms| ms as u64)
            .ok_or(Error::Unavailable)
    }

    /// A game's or a tournament's entries, from this number on.
    pub async fn entries<C: DeserializeOwned>(
        &self,
        id: &str,
        from: u64,
    ) -> Result<Vec<Entry<C>>, Error> {
        const SQL: &str = "SELECT unix_ms, uptime_ms, change FROM entries
            WHERE game = $1 AND number >= $2 ORDER BY number";
        let run = either!(&self.reader, pool => sqlx::query_as(SQL).bind(id).bind(from as i64).fetch_all(pool));
        let rows: Vec<(i64, i64, String)> = attempt("read", run).await?;
        let entries = rows.into_iter().map(|(unix_ms, uptime_ms, change)| {
            let change = serde_json::from_str(&change).map_err(|_| {
                tracing::error!("an entry cannot be read; a later release may have written it");
                Error::Unavailable
            })?;
            Ok(Entry {
                unix_ms: unix_ms as u64,
                uptime_ms: uptime_ms as u64,
                change,
            })
        });
        entries.collect()
    }

    /// The ids that are kept under this prefix, each with the number of its last entry.
    pub async fn last_entries(&self, prefix: &str) -> Result<Vec<(String, i64)>, Error> {
        const SQL: &str = "SELECT game, (SELECT max(number) FROM entries WHERE game = made.game)
            FROM entries AS made WHERE number = 0 AND unix_ms >= 0 AND game LIKE $1";
        let run = either!(&self.reader, pool => sqlx::query_as(SQL).bind(format!("{prefix}%")).fetch_all(pool));
        let rows: Vec<(String, i64)> = attempt("list", run).await?;
        let unprefixed =
            |(key, last): (String, i64)| Some((key.strip_prefix(prefix)?.to_owned(), last));
        Ok(rows.into_iter().filter_map(unprefixed).collect())
    }

    /// Empties the entries but keeps their numbers, so that a server that is behind cannot use one again.
    pub async fn blank(&self, ids: &[String]) -> Result<(), Error> {
        let sql = match self.writer.is_sqlite() {
            true => "UPDATE entries SET change = 'null'
                WHERE change <> 'null' AND game IN (SELECT value FROM json_each($1))",
            false => "UPDATE entries SET change = 'null'
                WHERE change <> 'null' AND game = ANY(ARRAY(SELECT jsonb_array_elements_text($1::jsonb)))",
        };
        let ids = serde_json::to_string(ids).expect("ids are plain data");
        writes!(self, sql, &ids).await.map(drop)
    }

    /// Tournaments and boxes count too.
    pub async fn count_games(&self) -> Result<u64, Error> {
        const SQL: &str =
            "SELECT (SELECT count(*) FROM entries WHERE number = 0) + (SELECT count(*) FROM boxes)";
        let run = either!(&self.reader, pool => sqlx::query_scalar::<_, i64>(SQL).fetch_one(pool));
        Ok(attempt("count", run).await? as u64)
    }

    /// Deletes some of the games that last changed before this time, and says whether there were
    /// any. It takes few at once, because on SQLite every action waits for it.
    pub async fn delete_some_older(&self, unix_ms: u64) -> Result<bool, Error> {
        const SQL: &str = "DELETE FROM entries WHERE game IN (
            SELECT game FROM entries AS made WHERE number = 0 AND unix_ms < $1 AND $1 > (
                SELECT unix_ms FROM entries WHERE game = made.game ORDER BY number DESC LIMIT 1
            ) LIMIT 100)";
        let run = either!(&self.writer, pool => async {
            let done = sqlx::query(SQL).bind(unix_ms as i64).execute(pool).await;
            done.map(|done| done.rows_affected() > 0)
        });
        attempt("expire", run).await
    }

    pub async fn close(&self) {
        self.reader.close().await;
        self.wipe_now().await;
        // The writer goes last, so that it folds SQLite's log back into the file.
        self.writer.close().await;
    }
}
