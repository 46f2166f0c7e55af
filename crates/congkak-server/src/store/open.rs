//! Connecting, with settings under which a commit survives a power cut, and migrating.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{fs, io};

use sqlx::migrate::{MigrateError, Migration, MigrationType, Migrator};
use sqlx::postgres::{PgConnectOptions, PgPoolOptions};
use sqlx::sqlite::{
    SqliteConnectOptions, SqliteError, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous,
};
use sqlx::{Connection, PgConnection, SqlSafeStr};
use tokio::time::timeout;

use super::pool::{Connections, PING_TIMEOUT, Pool, STATEMENT_TIMEOUT};
use super::{Store, append};

/// In order. sqlx's `migrate!` would list the files, but doubles the time to build it.
const SQLITE: &[&str] = &[
    include_str!("../../migrations/sqlite/1_games.sql"),
    include_str!("../../migrations/sqlite/2_boxes.sql"),
    include_str!("../../migrations/sqlite/3_erased.sql"),
    include_str!("../../migrations/sqlite/4_unread.sql"),
    include_str!("../../migrations/sqlite/5_pupils.sql"),
    include_str!("../../migrations/sqlite/6_seeks.sql"),
];
const POSTGRES: &[&str] = &[
    include_str!("../../migrations/postgres/1_games.sql"),
    include_str!("../../migrations/postgres/2_boxes.sql"),
    include_str!("../../migrations/postgres/3_erased.sql"),
    include_str!("../../migrations/postgres/4_unread.sql"),
    include_str!("../../migrations/postgres/5_pupils.sql"),
    include_str!("../../migrations/postgres/6_seeks.sql"),
];

fn migrator(steps: &[&'static str]) -> Migrator {
    let migrations = (1..).zip(steps).map(|(version, sql)| {
        Migration::new(
            version,
            "".into(),
            MigrationType::Simple,
            sql.into_sql_str(),
            false,
        )
    });
    Migrator::with_migrations(migrations.collect())
}

/// Why a database cannot be used, and what to do about it.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("is of an unknown kind: give --database a file or a postgres:// URL")]
    Scheme,
    #[error(
        "cannot hold names in every script, as its encoding is {0}: make one with ENCODING 'UTF8'"
    )]
    Encoding(String),
    #[error(
        "was last used by a newer Congkak, and is untouched: run that release, or give --database a backup"
    )]
    TooNew,
    #[error("does not answer: start it, or check the network and the URL in --database")]
    Silent,
    #[error("cannot be written there: give --database a file in a folder that you may write to")]
    Unwritable,
    #[error("is on a full disk: make some room, and start again")]
    Full,
    #[error(
        "is damaged or is not a database, and is untouched: give --database a backup or a new file"
    )]
    Damaged,
    #[error("is held by another program: close that program, and start again")]
    Busy,
    #[error("cannot be opened ({0}): put that right, or give --database another place")]
    Other(sqlx::Error),
}

impl OpenError {
    /// It names a file, but not a URL, which may hold a password.
    pub fn sentence(&self, place: &str) -> String {
        match place.contains("://") {
            true => format!("The database {self}."),
            false => format!("The database {place} {self}."),
        }
    }
}

impl From<sqlx::Error> for OpenError {
    fn from(cause: sqlx::Error) -> OpenError {
        let sqlite = (cause.as_database_error())
            .filter(|error| error.try_downcast_ref::<SqliteError>().is_some())
            .and_then(|error| error.code()?.parse::<u32>().ok());
        // The low byte is one of https://sqlite.org/rescode.html's primary codes.
        match (sqlite.map(|code| code & 0xff), cause) {
            (Some(3 | 8 | 14), _) => OpenError::Unwritable,
            (Some(5), _) => OpenError::Busy,
            (Some(11 | 26), _) => OpenError::Damaged,
            (Some(13), _) => OpenError::Full,
            (_, sqlx::Error::Io(_)) => OpenError::Silent,
            (_, cause) => OpenError::Other(cause),
        }
    }
}

impl From<MigrateError> for OpenError {
    fn from(cause: MigrateError) -> OpenError {
        match cause {
            MigrateError::VersionMissing(_) => OpenError::TooNew,
            MigrateError::Execute(cause) | MigrateError::ExecuteMigration(cause, _) => cause.into(),
            cause => OpenError::Other(cause.into()),
        }
    }
}

impl Store {
    pub async fn open(place: &str) -> Result<Store, OpenError> {
        let [reader, writer] = match place.split_once("://") {
            None => sqlite(place).await?,
            Some(("postgres" | "postgresql", _)) => postgres(place).await?,
            Some(_) => return Err(OpenError::Scheme),
        };
        let writer = Arc::new(Pool::new(writer));
        let store = Store {
            reader: Pool::new(reader),
            appends: append::start(writer.clone()),
            writer,
            lone_write: Default::default(),
            next_wipe: Instant::now().into(),
        };
        store.wipe().await;
        Ok(store)
    }
}

/// The connections for reading, and those for writing.
type Pools = Result<[Connections; 2], OpenError>;

async fn sqlite(file: &str) -> Pools {
    if let Some(folder) = Path::new(file).parent() {
        fs::create_dir_all(folder).map_err(|cause| match cause.kind() {
            io::ErrorKind::StorageFull => OpenError::Full,
            _ => OpenError::Unwritable,
        })?;
    }
    let options = SqliteConnectOptions::new()
        .filename(file)
        .create_if_missing(true)
        .journal_mode(SqliteJournalMode::Wal)
        // With a write-ahead log, anything less can lose the last commits in a power cut.
        .synchronous(SqliteSynchronous::Full)
        // On macOS, `fsync` alone leaves the data in the drive's cache.
        .pragma("fullfsync", "on")
        // Actions wait for a wipe, so it must not wait long for a backup to finish reading.
        .busy_timeout(Duration::from_secs(1))
        // Otherwise a deleted game would stay in the file until its page was used again.
        .pragma("secure_delete", "on");
    let pool = |size| {
        SqlitePoolOptions::new()
            .max_connections(size)
            .test_before_acquire(false)
    };
    // SQLite has one writer at a time. A queue for one connection is quicker than its busy-waiting.
    let writer = pool(1).connect_with(options.clone()).await?;
    migrator(SQLITE).run(&writer).await?;
    let reader = pool(2).connect_with(options).await?;
    Ok([reader, writer].map(Connections::Sqlite))
}

/// Set after connecting, because PgBouncer refuses them as parameters of a connection. With the
/// second, a statement that we have given up on does not go on holding a connection there.
const SESSION: &str = "SET synchronous_commit = on; SET statement_timeout = '4s'";

async fn postgres(url: &str) -> Pools {
    let options: PgConnectOptions = url.parse()?;
    let options = options
        .application_name("congkak-server")
        .extra_float_digits(None);
    // A pool would keep trying, and then report only that it had timed out.
    let first = timeout(STATEMENT_TIMEOUT * 2, PgConnection::connect_with(&options)).await;
    let mut first = first.map_err(|_| OpenError::Silent)??;
    let encoding = sqlx::query_scalar("SHOW server_encoding").fetch_one(&mut first);
    let encoding: String = encoding.await?;
    if encoding != "UTF8" {
        return Err(OpenError::Encoding(encoding));
    }
    migrator(POSTGRES).run(&mut first).await?;
    first.close().await?;
    let pool = |size| {
        PgPoolOptions::new()
            .max_connections(size)
            .after_connect(|new, _| {
                Box::pin(async { sqlx::raw_sql(SESSION).execute(new).await.map(drop) })
            })
            // The pool's own test would wait for ever.
            .test_before_acquire(false)
            .before_acquire(|idle, _| {
                Box::pin(async {
                    let answer = timeout(PING_TIMEOUT, idle.ping()).await;
                    answer.map_err(io::Error::from)?.map(|()| true)
                })
            })
            .connect_lazy_with(options.clone())
    };
    // Apart, so that a crowd of readers cannot hold up the actions.
    Ok([pool(5), pool(2)].map(Connections::Postgres))
}
