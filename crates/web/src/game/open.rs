//! Opens addresses, new games and saved ones. Whatever fails leaves the table as it was.

use crate::view::*;
use fairdeal_engine::{DealNumber, Game, Move, Position, Rules};
use fairdeal_player::{Address, Demo, History, Library, Origin, Sitting};
use wasm_bindgen_futures::spawn_local;

use super::{App, Panel, Showing, Viewer, deals};
use crate::browser;

fn address_bar() -> String {
    window().location().hash().unwrap_or_default()
}

fn shuffled(rules: Rules, number: DealNumber) -> Sitting {
    // A deal number's address means the standard rules, so house rules travel as a position.
    let origin = (rules == rules.game().rules()).then_some(Origin::Numbered(number));
    Sitting::new(History::new(Position::deal(rules, number)), origin, None)
}

fn any_number() -> DealNumber {
    DealNumber::from_random(browser::random_bits())
}

/// A named deal; `None` if the bank has no such place.
async fn dealt(game: Game, origin: Origin, moves: &[Move]) -> Result<Option<Sitting>, String> {
    let (start, grade) = match (origin, deals::listed(game, origin).await?) {
        (Origin::Numbered(number), _) => (Position::deal(game.rules(), number), None),
        (_, Some(deal)) => (deal.position, Some(deal.difficulty)),
        (_, None) => return Ok(None),
    };
    Ok(Some(Sitting::new(
        History::of(start, moves)?,
        Some(origin),
        grade,
    )))
}

async fn demonstration(game: Game) -> Result<Demo, String> {
    let bytes = browser::fetch_asset(&format!("{game}.demo.txt")).await;
    String::from_utf8_lossy(&bytes.ok_or("the demonstration could not be loaded")?).parse()
}

impl App {
    /// The next deal of the player's chosen grade.
    async fn next_deal(self, game: Game) -> Result<Sitting, String> {
        let Some(grade) = self.settings.get_untracked().difficulty else {
            return Ok(shuffled(game.rules(), any_number()));
        };
        let place = self.with_library(|library| library.first_unseen(game, grade));
        if let Some(sitting) = dealt(game, Origin::Bank(grade, place), &[]).await? {
            return Ok(sitting);
        }
        self.with_library(|library| library.forget_seen(game, grade));
        let first = dealt(game, Origin::Bank(grade, 1), &[]).await?;
        first.ok_or("the list of winnable deals is empty".into())
    }

    async fn game_in_progress(self, game: Game) -> Result<Sitting, String> {
        match self.with_library(|library| library.in_progress(game)) {
            Some(sitting) => Ok(sitting),
            None => self.next_deal(game).await,
        }
    }

    fn latest_game(self) -> Game {
        let latest = self.with_library(Library::games).into_iter().next();
        latest.map_or(Game::BritishCanister, |saved| saved.game)
    }

    async fn sitting_at(self, address: &Address) -> Result<Sitting, String> {
        let fresh = match address {
            &(Address::Game(game) | Address::Demo(game)) => {
                return self.game_in_progress(game).await;
            }
            Address::Analysis => return self.game_in_progress(self.latest_game()).await,
            Address::Deal(game, origin, moves) => (dealt(*game, *origin, moves).await?)
                .ok_or_else(|| {
                    format!(
                        "{} has no {}",
                        game.name(),
                        origin.name().to_ascii_lowercase()
                    )
                })?,
            Address::Position(start, moves) => {
                Sitting::new(History::of((**start).clone(), moves)?, None, None)
            }
        };
        Ok(self.with_library(|library| library.resumed(fresh)))
    }

    /// Puts a game on the table.
    pub(super) fn seat(self, mut sitting: Sitting) {
        self.save_clock();
        self.running_since.set_value(None);
        self.with_library(|library| library.open(&mut sitting, browser::now()));
        self.clear_table();
        self.panel.set(None);
        self.findings.update(|findings| findings.forget_if_full());
        let rules = sitting.history.position().rules();
        let title = format!("{}, {}", rules.game().name(), sitting.name());
        document().set_title(&format!("{} · Fairdeal", rules.game().name()));
        if rules.game() == Game::Canister || rules != rules.game().rules() {
            self.note.set(Some(rules.summary()));
        }
        self.say(format!("{title}."));
        self.sitting.set(sitting);
        self.read_clock();
        self.show_address();
    }

    fn next_opening(self) -> u32 {
        *self.openings.write_value() += 1;
        self.openings.get_value()
    }

    async fn try_open(self, address: Address) -> Result<(), String> {
        let opening = self.next_opening();
        let demo = match address {
            Address::Demo(game) => Some(demonstration(game).await?),
            _ => None,
        };
        let sitting = self.sitting_at(&address).await?;
        if opening == self.openings.get_value() {
            self.seat(sitting);
            if let Some(Demo { history, captions }) = demo {
                self.watch(Viewer::new(history, Showing::Demo(captions)));
            } else if address == Address::Analysis {
                self.show(Panel::Analysis);
            }
        }
        Ok(())
    }

    async fn try_address_bar(self) -> Result<(), String> {
        let address = match address_bar().as_str() {
            "" => Address::Game(self.latest_game()),
            text => text.parse::<Address>().map_err(|why| why.to_string())?,
        };
        // An entry in the browser's history remembers which game it was showing.
        let id = (window().history().ok()).and_then(|history| history.state().ok()?.as_f64());
        let remembered = id.and_then(|id| self.with_library(|library| library.load(id as u64)));
        match remembered.filter(|sitting| sitting.address(0) == address) {
            Some(sitting) => {
                self.next_opening();
                self.seat(sitting);
                Ok(())
            }
            None => self.try_open(address).await,
        }
    }

    fn explain(self, why: String) {
        self.panel.set(None);
        self.alert(format!(
            "Could not open that: {}.",
            why.trim_end_matches('.')
        ));
    }

    /// Opens the address that the page was loaded with or, failing that, some game to play.
    pub async fn open_first(self) {
        if let Err(why) = self.try_address_bar().await {
            self.explain(why);
            let game = self.latest_game();
            if self.try_open(Address::Game(game)).await.is_err() {
                self.open_shuffled(game.rules(), None);
            }
        }
    }

    pub(super) fn follow_address(self) {
        spawn_local(async move {
            if let Err(why) = self.try_address_bar().await {
                self.explain(why);
                self.show_address();
            }
        });
    }

    pub fn open(self, address: Address) {
        spawn_local(async move {
            if let Err(why) = self.try_open(address).await {
                self.explain(why);
            }
        });
    }

    /// Deals again: by the same house rules if there are any, else at the chosen grade.
    pub fn new_game(self) {
        let rules = self.sitting.read_untracked().history.position().rules();
        if rules == rules.game().rules() {
            self.deal(rules.game());
        } else {
            self.open_shuffled(rules, None);
        }
    }

    pub fn deal(self, game: Game) {
        let opening = self.next_opening();
        spawn_local(async move {
            match self.next_deal(game).await {
                Ok(sitting) if opening == self.openings.get_value() => self.seat(sitting),
                Ok(_) => {}
                Err(why) => self.explain(why),
            }
        });
    }

    pub fn open_shuffled(self, rules: Rules, number: Option<DealNumber>) {
        self.next_opening();
        let fresh = shuffled(rules, number.unwrap_or_else(any_number));
        self.seat(self.with_library(|library| library.resumed(fresh)));
    }

    /// Whether the game could be read, and is now on the table.
    pub fn open_saved(self, id: u64) -> bool {
        self.next_opening();
        let sitting = self.change_library(|library| library.load(id));
        sitting.map(|sitting| self.seat(sitting)).is_some()
    }
}
