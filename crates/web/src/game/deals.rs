//! The lists of winnable deals, fetched behind the first game.

use std::cell::RefCell;
use std::rc::Rc;

use crate::view::untrack;
use fairdeal_bank::{Deal, Difficulty, List, Shelf, data};
use fairdeal_engine::Game;
use fairdeal_player::Origin;

use super::App;
use crate::browser::fetch_asset;

type Fetched = Vec<((Game, Shelf), Rc<[u8]>)>;

thread_local! {
    static FETCHED: RefCell<Fetched> = const { RefCell::new(Vec::new()) };
}

const EASY: Shelf = Shelf::Graded(Difficulty::Easy);

const fn head(game: Game) -> [u8; 128] {
    *data(game, EASY)
        .first_chunk()
        .expect("the easy list has begun")
}

/// The start of an easy list is built in, so that a first visit waits for no more files.
fn built_in(game: Game) -> &'static [u8] {
    match game {
        Game::BritishCanister => &const { head(Game::BritishCanister) },
        Game::Canfield => &const { head(Game::Canfield) },
        _ => &[],
    }
}

async fn list(game: Game, shelf: Shelf) -> Result<Rc<[u8]>, String> {
    let known =
        FETCHED.with_borrow(|all| all.iter().find(|(key, _)| *key == (game, shelf)).cloned());
    if let Some((_, bytes)) = known {
        return Ok(bytes);
    }
    let fetched = fetch_asset(&format!("{game}-{}.bin", shelf.id())).await;
    let bytes: Rc<[u8]> = (fetched.ok_or("the list of winnable deals could not be loaded")?).into();
    FETCHED.with_borrow_mut(|all| all.push(((game, shelf), bytes.clone())));
    Ok(bytes)
}

/// A deal from the bank or the daily list; `None` if the list has no such place.
pub async fn listed(game: Game, origin: Origin) -> Result<Option<Deal>, String> {
    match origin {
        Origin::Bank(grade, place) => {
            let (shelf, index) = (Shelf::Graded(grade), place as usize - 1);
            let at_hand = List::new(game, EASY, built_in(game)).get(index);
            match at_hand.filter(|_| shelf == EASY) {
                Some(deal) => Ok(Some(deal)),
                None => Ok(List::new(game, shelf, &list(game, shelf).await?).get(index)),
            }
        }
        Origin::Daily(date) => {
            Ok(List::new(game, Shelf::Daily, &list(game, Shelf::Daily).await?).on(date))
        }
        Origin::Numbered(_) => Ok(None),
    }
}

impl App {
    /// Fetches the graded lists, this game's first, so that New game is instant.
    pub async fn fetch_deals_ahead(self) {
        for &game in [untrack(|| self.game())].iter().chain(Game::ALL) {
            for grade in Difficulty::ALL {
                // A list that fails now is asked for again when it is needed.
                _ = list(game, Shelf::Graded(grade)).await;
            }
        }
    }
}
