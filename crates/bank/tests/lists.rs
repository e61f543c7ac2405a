//! The shipped lists: their sizes, their calendar, and that no released deal ever changes.

use fairdeal_bank::{
    Date, Difficulty, List, Shelf, banked_rules, data, data_under, file_name, shelves, stem,
};
use fairdeal_engine::Game;

fn list(game: Game, shelf: Shelf) -> List<'static> {
    List::new(game, shelf, data(game, shelf))
}

#[test]
fn every_game_has_enough_deals_in_every_grade() {
    for &game in Game::ALL {
        let main = matches!(game, Game::BritishCanister | Game::Canfield);
        let sizes = Difficulty::ALL.map(|grade| list(game, Shelf::Graded(grade)).len());
        let total: usize = sizes.iter().sum();
        assert!(total >= if main { 4000 } else { 1000 }, "{game}: {sizes:?}");
        assert!(
            sizes.iter().all(|size| size * 5 >= total),
            "{game}: {sizes:?}"
        );
        let days = list(game, Shelf::Daily).len();
        assert!(days >= if main { 4018 } else { 1000 }, "{game}: {days}");
    }
}

#[test]
fn draw_one_has_lists_and_no_other_house_rule_has_any() {
    let draw_one = Game::Canfield.rules().with("draw=1").unwrap();
    for shelf in Shelf::ALL {
        let list = List::under(draw_one, shelf, data_under(draw_one, shelf).unwrap());
        assert!(list.len() >= 700);
        assert_eq!(list.get(0).unwrap().position.rules(), draw_one);
        assert_eq!(data_under(draw_one.with("redeals=2").unwrap(), shelf), None);
    }
    assert_eq!(shelves(draw_one.with("redeals=2").unwrap()), []);
}

#[test]
fn each_list_is_the_file_of_its_name() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("data");
    for rules in banked_rules() {
        for shelf in Shelf::ALL {
            let file = std::fs::read(folder.join(file_name(rules, shelf))).ok();
            assert_eq!(file.as_deref(), data_under(rules, shelf));
            assert_eq!(file.is_some(), shelves(rules).contains(&shelf));
        }
    }
}

#[test]
fn a_daily_list_wraps_and_keeps_its_weekdays() {
    use Difficulty::*;
    for rules in banked_rules() {
        let daily = List::under(
            rules,
            Shelf::Daily,
            data_under(rules, Shelf::Daily).unwrap(),
        );
        assert_eq!(daily.on(Date::FIRST_DAILY), daily.get(0));
        for days in (-9000..9000).step_by(101) {
            let date = Date::FIRST_DAILY.plus(days);
            let deal = daily.on(date).unwrap();
            let week = [Easy, Easy, Medium, Medium, Medium, Hard, Hard];
            assert_eq!(deal.difficulty, week[usize::from(date.weekday())]);
            assert_ne!(daily.on(date.plus(1)).unwrap(), deal);
            assert_eq!(daily.on(date.plus(daily.len() as i32)).unwrap(), deal);
        }
    }
}

#[test]
fn any_prefix_is_a_shorter_list() {
    let shelf = Shelf::Graded(Difficulty::Easy);
    for &game in Game::ALL {
        let whole = list(game, shelf);
        let prefix = List::new(
            game,
            shelf,
            &data(game, shelf)[..whole.record_size() * 3 + 1],
        );
        assert_eq!(prefix.len(), 3);
        assert_eq!(prefix.get(2).unwrap(), whole.get(2).unwrap());
        assert_eq!(prefix.get(3), None);
        assert_eq!(whole.get(usize::MAX), None);
        assert_eq!(
            List::new(game, Shelf::Daily, &[]).on(Date::FIRST_DAILY),
            None
        );
    }
}

/// FNV-1a over the text of the first `count` deals.
fn digest(list: List, count: usize) -> u64 {
    let texts = (0..count).map(|index| list.get(index).unwrap().position.to_string());
    texts
        .flat_map(String::into_bytes)
        .fold(0xCBF2_9CE4_8422_2325, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
        })
}

/// Links and saves name deals by their place. Add lines to `released.txt`; never change one.
#[test]
fn released_deals_never_change() {
    let released = include_str!("released.txt");
    let mut unpinned = String::new();
    for rules in banked_rules() {
        for shelf in Shelf::ALL {
            let list = List::under(rules, shelf, data_under(rules, shelf).unwrap_or_default());
            let name = format!("{} {} ", stem(rules), shelf.id());
            let pin = |count| format!("{name}{count} {:016x}", digest(list, count));
            let mut pinned = 0;
            for line in released.lines().filter(|line| line.starts_with(&name)) {
                pinned = line.split(' ').nth(2).unwrap().parse().unwrap();
                assert_eq!(pin(pinned), line);
            }
            if pinned < list.len() {
                unpinned += &(pin(list.len()) + "\n");
            }
        }
    }
    assert!(unpinned.is_empty(), "append to released.txt:\n{unpinned}");
}

#[test]
fn an_open_reserve_has_the_graded_deals_of_a_hidden_one() {
    for draw in ["draw=3", "draw=1"] {
        let hidden = Game::Canfield.rules().with(draw).unwrap();
        let open = hidden.with("reserve=open").unwrap();
        assert_eq!(shelves(open), Difficulty::ALL.map(Shelf::Graded));
        for &shelf in shelves(open) {
            assert_eq!(data_under(open, shelf), data_under(hidden, shelf));
            assert_eq!(file_name(open, shelf), file_name(hidden, shelf));
        }
        assert_eq!(data_under(open, Shelf::Daily), None);
        assert_eq!(shelves(open.with("refill=no").unwrap()), []);
    }
}
