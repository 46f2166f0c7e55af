//! What games, tournaments and boxes share: the database, its salt and time, its room, and expiry.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use tokio::time::sleep;

use super::presence::Presence;
use super::uptime::Uptime;
use crate::secret::Salt;
use crate::settings::Settings;
use crate::store::{BoxExpiry, Store, unix_ms};

pub const SECOND: Duration = Duration::from_secs(1);
pub const MINUTE: Duration = Duration::from_secs(60);

pub struct Context {
    pub store: Store,
    pub salt: Salt,
    pub uptime: Uptime,
    pub presence: Presence,
    pub keep: Duration,
    /// For a box with a result that its teacher has not read. It is never less than `keep`.
    pub keep_unread: Duration,
    /// Counted now and then, so other servers' newest games are missing.
    stored: AtomicU64,
    most_stored: u64,
}

impl Context {
    pub async fn open(store: Store, settings: &Settings) -> sqlx::Result<Arc<Context>> {
        let (salt, uptime_ms) = store.service().await?;
        let context = Arc::new(Context {
            stored: store.count_games().await.unwrap_or_default().into(),
            most_stored: settings.max_games.into(),
            store,
            salt,
            uptime: Uptime::starting_at(uptime_ms),
            presence: Presence::default(),
            keep: settings.keep,
            keep_unread: settings.keep_unread.max(settings.keep),
        });
        tokio::spawn(context.clone().keep_time());
        tokio::spawn(context.clone().delete_expired());
        tokio::spawn(context.clone().keep_wiping());
        Ok(context)
    }

    pub async fn close(&self) {
        let _ = self.uptime.confirm(&self.store).await;
        self.store.close().await;
    }

    /// Whether the database is taking writes.
    pub fn is_healthy(&self) -> bool {
        !self.uptime.is_stale() && !self.store.is_failing()
    }

    pub fn is_full(&self) -> bool {
        self.stored.load(Relaxed) >= self.most_stored
    }

    /// Counts a new game, tournament or box.
    pub fn count_new(&self) {
        self.stored.fetch_add(1, Relaxed);
    }

    /// Whatever last changed before this time has expired.
    pub fn oldest_unix_ms(&self) -> u64 {
        unix_ms().saturating_sub(self.keep.as_millis() as u64)
    }

    /// Which boxes had expired this long ago.
    pub fn box_expiry(&self, ago: Duration) -> BoxExpiry {
        let oldest =
            |keep: Duration| unix_ms().saturating_sub((keep + ago).as_millis() as u64) as i64;
        BoxExpiry {
            read: oldest(self.keep),
            unread: oldest(self.keep_unread),
        }
    }

    async fn keep_time(self: Arc<Self>) {
        loop {
            sleep(SECOND).await;
            let _ = self.uptime.confirm(&self.store).await;
        }
    }

    async fn keep_wiping(self: Arc<Self>) {
        loop {
            sleep(SECOND).await;
            self.store.wipe().await;
        }
    }

    async fn delete_expired(self: Arc<Self>) {
        // A game is refused for this long before it is deleted, so no late entry can outlive it.
        let margin = self.keep.clamp(SECOND, MINUTE);
        loop {
            let before = (self.oldest_unix_ms()).saturating_sub(margin.as_millis() as u64);
            while let Ok(true) = self.store.delete_some_older(before).await {}
            let boxes = self.box_expiry(margin);
            while let Ok(true) = self.store.delete_some_older_boxes(boxes).await {}
            let _ = self.store.delete_old_seeks(before).await;
            if let Ok(count) = self.store.count_games().await {
                self.stored.store(count, Relaxed);
            }
            sleep(margin).await;
        }
    }
}
