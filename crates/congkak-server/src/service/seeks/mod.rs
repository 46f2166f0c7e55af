//! Playing anybody. All the requests that arrive during one transaction share the next, so a crowd
//! costs a few waits for the disk, and a few turns at the lock that servers share.

mod pool;

use std::sync::Arc;

use congkak_core::{Preset, Side};
use tokio::sync::{mpsc, oneshot};

use self::pool::{Meeting, Pool};
use super::alias::Alias;
use super::change::{Change, Creation, Guest, Pace};
use super::dealer::{Dealt, Fair};
use super::game::STRANGERS_PATIENCE;
use crate::error::Error;
use crate::journal::context::Context;
use crate::secret::{Hash, dice, random_name};
use crate::store::{Entry, Seek, SeekChanges, unix_ms};

const LARGEST_BATCH: usize = 256;
/// The time for each choice.
const SECONDS: u32 = 30;
const RULES: Preset = Preset::Congkak;
/// The pool of every server that is not in a classroom.
const EVERYBODY: &str = "";

pub enum Wish {
    /// With what may refuse the seek, if it turns out to be a new one.
    Seek(Box<dyn Fn() -> Result<(), Error> + Send + Sync>),
    Cancel,
}

/// Her game's id and when it was made, if she has one.
type Found = Result<Option<(String, u64)>, Error>;

struct Request {
    seat: Hash,
    wish: Wish,
    answer: oneshot::Sender<Found>,
}

pub struct Seeks(mpsc::UnboundedSender<Request>);

impl Seeks {
    /// A classroom has a pool of its own, whoever shares its database.
    pub fn open(context: &Arc<Context>, is_classroom: bool) -> Seeks {
        let pool = match is_classroom {
            true => random_name(),
            false => EVERYBODY.into(),
        };
        let (requests, queue) = mpsc::unbounded_channel();
        tokio::spawn(serve(context.clone(), pool, queue));
        Seeks(requests)
    }

    /// Answers once what she asks is stored for good.
    pub async fn ask(&self, seat: Hash, wish: Wish) -> Found {
        let (answer, answered) = oneshot::channel();
        let _ = self.0.send(Request { seat, wish, answer });
        answered.await.unwrap_or(Err(Error::Unavailable))
    }
}

async fn serve(context: Arc<Context>, pool: String, mut queue: mpsc::UnboundedReceiver<Request>) {
    let (mut batch, mut stock) = (Vec::new(), Fair::PAIR.stock(RULES.into()));
    while queue.recv_many(&mut batch, LARGEST_BATCH).await > 0 {
        // One who has hung up while she queued would never hear of her game.
        batch.retain(|each| matches!(each.wish, Wish::Cancel) || !each.answer.is_closed());
        let answers = settle(&context, &pool, &batch, &mut stock)
            .await
            .unwrap_or_default();
        for (request, found) in batch.drain(..).zip(answers) {
            let _ = request.answer.send(found);
        }
    }
}

async fn settle(
    context: &Context,
    name: &str,
    batch: &[Request],
    stock: &mut mpsc::Receiver<Dealt>,
) -> Result<Vec<Found>, Error> {
    let Context { store, uptime, .. } = context;
    // An old time on a game's first entry would shorten its first clock.
    if uptime.is_stale() {
        uptime.confirm(store).await?;
    }
    let decide = |now, stored| {
        let mut pool = Pool::new(name, now, stored);
        let grant = |Request { seat, wish, .. }: &Request| match wish {
            Wish::Seek(admit) => pool.seek(seat, admit),
            Wish::Cancel => {
                pool.cancel(seat);
                Ok(())
            }
        };
        let granted: Vec<_> = batch.iter().map(grant).collect();
        let entry = |Meeting { game, seats }| {
            let entry = Entry {
                unix_ms: unix_ms(),
                uptime_ms: uptime.now(),
                change: introduce(seats, stock.try_recv().ok()),
            };
            (game, entry)
        };
        let create: Vec<_> = pool.pair().into_iter().map(entry).collect();
        let game_of = |seek: &Seek| Some((seek.game.clone()?, seek.unix_ms));
        let answers: Vec<_> = (granted.into_iter().zip(batch))
            .map(|(granted, each)| granted.map(|()| pool.get(&each.seat).and_then(game_of)))
            .collect();
        let (made, (delete, put)) = (create.len(), pool.changes());
        (
            SeekChanges {
                delete,
                put,
                create,
            },
            (answers, made),
        )
    };
    let seats: Vec<_> = batch.iter().map(|each| each.seat.clone()).collect();
    let (answers, made) = store.change_seeks(name, &seats, decide).await?;
    (0..made).for_each(|_| context.count_new());
    Ok(answers)
}

/// A fair pair on a clock, with seats and names at random. In a crowd there may be no `fresh` start.
fn introduce([host, guest]: [Hash; 2], fresh: Option<Dealt>) -> Change {
    let tabled = || Fair::PAIR.tabled(RULES.into(), &[]);
    let dealt = (fresh.or_else(tabled)).expect("a preset has a table of starts");
    let creation = Creation {
        record: dealt.record.clone(),
        dealt: Some(dealt),
        seconds: SECONDS,
        side: Side::BOTH[dice() as usize % 2],
        host,
        guest: Guest::Seated(guest),
        waits: true,
        patience: Some(STRANGERS_PATIENCE),
        pace: Pace::Turns,
        names: [None, None],
    };
    Change::Introduce(creation, Alias::two(dice() as u32))
}
