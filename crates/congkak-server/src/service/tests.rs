//! A game's decisions and views, with no HTTP.

use std::sync::Arc;

use clap::Parser;
use congkak_core::Side;
use serde_json::{Value, json};

use super::change::{Change, Creation, Guest, Pace};
use super::game::{Game, Games};
use super::view::{Detail, View};
use crate::error::Error;
use crate::journal::context::Context;
use crate::journal::{Journal, Slot};
use crate::secret::{Hash, Secret, random_name};
use crate::settings::Settings;
use crate::store::tests::Folder;

/// One game on one server. Players are known by their names.
struct Table {
    games: Arc<Games>,
    slot: Arc<Slot<Game>>,
}

impl Table {
    /// Aina has South, and the invitation is "come". Opened again, it is read from the database.
    async fn open(folder: &Folder, id: &str) -> Table {
        let settings = Settings::parse_from(["congkak-server"]);
        let context = Context::open(folder.open().await, &settings).await.unwrap();
        let games = Journal::open(&context);
        let slot = games.slot(id).unwrap();
        let table = Table { games, slot };
        let first = Change::Create(Creation {
            record: "rules=congkak".into(),
            seconds: 0,
            side: Side::South,
            host: table.seat("Aina"),
            guest: Guest::Invited(context.salt.invite_hash("come")),
            waits: false,
            patience: None,
            pace: Pace::Turns,
            names: [None, None],
            dealt: None,
        });
        table.games.create(&table.slot, first).await.unwrap();
        table
    }

    fn seat(&self, name: &str) -> Hash {
        let secret = Secret::new(&name.repeat(6)).unwrap();
        self.games.context.salt.seat(&secret)
    }

    async fn join(&self, name: &str, invite: &str) -> Result<(), Error> {
        let (seat, invite) = (self.seat(name), self.games.context.salt.invite_hash(invite));
        let decide = move |game: &Game, _| game.join(&seat, &invite, None);
        self.games.change(&self.slot, decide).await
    }

    async fn act(&self, name: &str, token: &'static str, at: usize) -> Result<(), Error> {
        let seat = self.seat(name);
        let decide = move |game: &Game, _| game.act(&seat, token, at);
        self.games.change(&self.slot, decide).await
    }

    fn view(&self, you: Option<Side>) -> Value {
        let context = &self.games.context;
        let view = |game: &Game| Ok(json!(View::new(context, "id", game, you, Detail::Whole)));
        self.games.read(&self.slot, view).unwrap()
    }
}

#[tokio::test]
async fn an_invitation_gives_the_free_seat_once() {
    let folder = Folder::new();
    let table = Table::open(&folder, &random_name()).await;
    let guessed = table.join("Bala", "guess").await;
    assert!(matches!(guessed, Err(Error::WrongInvite)));
    table.join("Aina", "come").await.unwrap();
    assert_eq!(table.view(None)["free"], "N");
    for _ in 0..2 {
        table.join("Bala", "come").await.unwrap();
    }
    let third = table.join("Chen", "come").await;
    assert!(matches!(third, Err(Error::SeatTaken)));
    assert_eq!(table.view(None)["version"], 2);
}

#[tokio::test]
async fn a_hidden_choice_outlives_a_restart_and_only_its_owner_sees_it() {
    let (folder, id) = (Folder::new(), random_name());
    let table = Table::open(&folder, &id).await;
    table.join("Bala", "come").await.unwrap();
    table.act("Bala", "N6", 0).await.unwrap();

    let table = Table::open(&folder, &id).await;
    assert_eq!(table.view(Some(Side::North))["pending"], "N6");
    for you in [None, Some(Side::South)] {
        let view = table.view(you);
        assert_eq!((view.get("pending"), &view["at"]), (None, &json!(0)));
    }
    for _ in 0..2 {
        table.act("Aina", "S1", 0).await.unwrap();
    }
    assert_eq!(table.view(None)["record"], "v=1 rules=congkak S1 N6");
}
