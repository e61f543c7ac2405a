use fairdeal_engine::Game;
use fairdeal_words::Catalogue;

use super::wins;
use crate::explore::after;
use crate::{Asset, Demonstration};

#[test]
fn every_demonstration_has_its_captions_and_can_be_won_from_where_it_stops() {
    let english = Catalogue::english();
    for &game in Game::ALL {
        let shown = Demonstration::read(Asset::Demonstration(game).text()).unwrap();
        assert_eq!(shown.start.rules(), game.rules());
        assert!(shown.captions.iter().all(|id| english.has(id)), "{game}");
        assert!(wins(&after(&shown.start, &shown.moves).unwrap()), "{game}");
    }
}
