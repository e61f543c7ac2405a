use fairdeal_engine::{DealNumber, Game, Position};
use fairdeal_player::History;
use fairdeal_solver::{Budget, Verdict, solve};

#[test]
fn auto_play_never_loses_a_winnable_game() {
    let house_rules = [
        (Game::AmericanCanister, "returns=no"),
        (Game::AmericanCanister, "returns=yes"),
        (Game::Canister, "spaces=kings"),
        (Game::Canfield, "draw=3"),
        (Game::Canfield, "groups=column build-on-base=no returns=yes"),
        (Game::Canfield, "build=any-suit"),
    ];
    let budget = Budget::states(20_000);
    for (game, settings) in house_rules {
        let rules = game.rules().with(settings).unwrap();
        let deals = (1..).map(|number| Position::deal(rules, DealNumber::new(number).unwrap()));
        let wins = deals.filter_map(|deal| match solve(&deal, budget) {
            Verdict::Winnable(line) => History::of(deal, &line).ok(),
            _ => None,
        });
        let mut tried = 0;
        for win in wins.take(6) {
            for count in 0..win.len() {
                let mut history = History::new(win.at(count).clone());
                history.play_safe_cards();
                if !history.is_empty() {
                    tried += 1;
                    let verdict = solve(history.position(), budget);
                    assert!(
                        !matches!(verdict, Verdict::Unwinnable(_)),
                        "{}",
                        win.at(count)
                    );
                }
            }
        }
        assert!(tried > 50, "{game} {settings}");
    }
}
