//! Lines that look like a rule or a count are read or refused, and never passed over.

use fairdeal_engine::{DealNumber, Game, PlayerView, Position, ReadDetail, Reader, Rules};

fn deal(game: Game) -> String {
    Position::deal(game.rules(), DealNumber::MAX).to_string()
}

fn piles(game: Game) -> String {
    deal(game).split_once('\n').unwrap().1.into()
}

/// A position's overrides and redeals used, or its error.
fn describe(read: Result<Position, fairdeal_engine::ReadError>) -> String {
    match read {
        Ok(position) => {
            let mut words = position.rules().overrides();
            if position.redeals_used() > 0 {
                words.push(format!("used={}", position.redeals_used()));
            }
            words.join(" ")
        }
        Err(error) => format!("refused: {}", error.cause()),
    }
}

fn read_all(text: &str, overrides: &[String]) -> Vec<String> {
    let mut reader = Reader::new(None, overrides);
    let mut entries = reader.push(text.as_bytes());
    entries.extend(reader.finish());
    let positions = entries
        .into_iter()
        .map(|entry| entry.map(|(_, position)| position));
    positions.map(describe).collect()
}

/// What comes of `lines` above and below a deal, which must be the same wherever they stand.
#[track_caller]
fn around(game: Game, lines: &str) -> String {
    let (deal, piles) = (deal(game), piles(game));
    let above = describe(format!("{lines}\n{deal}").parse());
    for text in [
        format!("{lines}\n\n{deal}"),
        format!("{lines}\n{piles}"),
        format!("{deal}{lines}"),
        format!("{deal}\n{lines}\n"),
        format!("{piles}{lines}\nGame: {game}"),
    ] {
        assert_eq!(describe(text.parse()), above, "{text}");
    }
    above
}

#[test]
fn a_line_that_only_states_rules_is_read() {
    for (lines, expected) in [
        ("Draw 1", "draw=1"),
        ("draw=1", "draw=1"),
        ("Draw: one", "draw=1"),
        ("Draw1", "draw=1"),
        ("Canfield (draw 1)", "draw=1"),
        ("Canfield, draw one", "draw=1"),
        ("Demon Solitaire - 1-card draw", "draw=1"),
        ("Deal #12, draw one card at a time", "draw=1"),
        ("Deal by ones", "draw=1"),
        ("Draw three", ""),
        ("No redeals", "redeals=0"),
        ("No re-deal allowed", "redeals=0"),
        ("Draw 1, 2 redeals", "draw=1 redeals=2"),
        ("draw=1 redeals=2", "draw=1 redeals=2"),
        ("One pass through the stock", "redeals=0"),
        ("Twice through the deck", "redeals=1"),
        ("Draw mode: 1", "draw=1"),
        ("Empty columns take any card", "spaces=any"),
        ("3 passes", "redeals=2"),
        ("Unlimited redeals", ""),
        ("Pass 2 of 3", "redeals=2 used=1"),
        ("Two redeals\nPass: 3", "redeals=2 used=2"),
        ("Two redeals\n1 redeal left", "redeals=2 used=1"),
        ("Second pass, one redeal left", "redeals=2 used=1"),
        ("Redeals left: 0", "redeals=0"),
        ("Last pass", "redeals=0"),
        ("Build in any suit", "build=any-suit"),
        ("Any card fills a space", "spaces=any"),
        ("Runs move together", "groups=run"),
        ("No building on the base rank", "build-on-base=no"),
    ] {
        assert_eq!(around(Game::Canfield, lines), expected, "{lines}");
        let inside = deal(Game::Canfield).replace("Waste:", lines);
        assert_eq!(describe(inside.parse()), expected, "{lines}");
    }
    assert_eq!(around(Game::BritishCanister, "No returns"), "returns=no");
    assert_eq!(around(Game::BritishCanister, "No redeals"), "");
    let titled = format!("American Canister, kings only\n{}", piles(Game::Canister));
    let rules = Game::AmericanCanister.rules().with("spaces=kings").unwrap();
    assert_eq!(titled.parse::<Position>().unwrap().rules(), rules);
}

#[test]
fn every_setting_is_read_as_it_is_written_on_a_rules_line() {
    let canfield = Game::Canfield.rules();
    for (key, _) in canfield.settings() {
        for value in canfield.values(key) {
            let expected = canfield.with_value(key, value).unwrap().overrides();
            assert_eq!(
                around(Game::Canfield, &format!("{key}={value}")),
                expected.concat()
            );
        }
    }
}

#[test]
fn any_other_line_about_the_rules_is_refused_unless_it_is_true() {
    for (lines, cause) in [
        ("Pass: 2", "redeals count only under a limit"),
        ("Draw 2", "draw cannot be 2"),
        ("5 redeals", "redeals cannot be 5"),
        ("Draw 1\nDraw 3", "Draw 1 disagrees"),
        ("One redeal\nRedeals left: 2", "Redeals left: 2 disagrees"),
        ("I never win with draw 1", "looks like a rule"),
        ("Draw 3 or draw 1?", "looks like a rule"),
        ("Redeals: 1", "looks like a rule"),
        ("Redeals are not allowed", "looks like a rule"),
        ("Passes left: 1", "looks like a rule"),
        ("Resets left: 0", "looks like a rule"),
        ("Cards drawn: 1", "looks like a rule"),
        ("Turn 1", "looks like a rule"),
        ("One card at a time", "looks like a rule"),
        ("drew=1", "looks like a rule"),
        ("draw=3 spaces=king", "looks like a rule"),
        ("Rainbow Canfield", "looks like a rule"),
    ] {
        let read = around(Game::Canfield, lines);
        assert!(
            read.starts_with("refused") && read.contains(cause),
            "{lines}: {read}"
        );
    }
    assert!(around(Game::BritishCanister, "Draw 1").contains("means nothing"));
    for lines in [
        "My best draw 3 game",
        "Deal 1",
        "Cards in reserve: 13",
        "It passes the test",
        "Moves: 12, score: 30",
        "Solution: 1. draw 2. draw 3. AH-F",
        "The luck of the draw",
        "# draw 1",
    ] {
        assert_eq!(around(Game::Canfield, lines), "", "{lines}");
    }
}

#[test]
fn the_rules_own_summary_is_true_of_them() {
    for &game in Game::ALL {
        let rules = game.rules();
        let stock = rules.stock_summary().unwrap_or_default();
        let text = format!("{}\n{stock}\n{}", rules.summary(), deal(game));
        assert_eq!(describe(text.parse()), "", "{game}");
    }
}

#[test]
fn a_count_of_redeals_left_is_taken_from_the_limit() {
    let text = std::fs::read_to_string(fairdeal_cases::path("faults/redeals-left.txt")).unwrap();
    assert_eq!(read_all(&text, &[]), ["redeals=2 used=2"]);
    let overridden = read_all(&text, &["draw=1".into()]);
    assert_eq!(overridden, ["draw=1 redeals=2 used=2"]);
    let unlimited = read_all(&text.replace("redeals=2", "redeals=unlimited"), &[]);
    assert!(unlimited[0].contains("disagrees"), "{unlimited:?}");
}

#[test]
fn among_many_positions_a_rule_goes_with_the_one_that_it_touches() {
    let (deal, piles) = (deal(Game::Canfield), piles(Game::Canfield));
    let shared =
        "refused: Draw 1 may be meant for more than one position: give each a Rules: line instead";
    for one in [deal, piles] {
        for (text, expected) in [
            (format!("{one}\nDraw 1\n{one}"), ["", "draw=1"]),
            (format!("{one}Draw 1\n\n{one}"), ["draw=1", ""]),
            (format!("Draw 1\n{one}\nDraw 3\n{one}"), ["draw=1", ""]),
            (format!("{one}Draw 1\n{one}"), [shared, shared]),
            (format!("{one}\nDraw 1\n\n{one}"), [shared, shared]),
            (format!("Draw 1\n{one}\n{one}"), ["draw=1", shared]),
            (format!("Draw 1\n{one}\nPass 1\n{one}"), ["draw=1", shared]),
            (format!("{one}Draw 3\n{one}"), ["", ""]),
        ] {
            assert_eq!(read_all(&text, &[]), expected, "{text}");
        }
    }
}

#[test]
fn rules_around_json_are_not_passed_over() {
    let path = fairdeal_cases::path("input/canfield-solvitaire.json");
    let solvitaire = std::fs::read_to_string(path).unwrap();
    let ours = format!("{{\"position\": {:?}}}\n", deal(Game::Canfield));
    for object in [&solvitaire, &ours] {
        assert_eq!(describe(format!("Draw 1\n{object}").parse()), "draw=1");
        assert!(describe(format!("{object}Draw 1").parse()).contains("looks like a rule"));
        assert_eq!(describe(format!("{object}Draw 3").parse()), "");
    }
    for member in [r#""rules": ["draw=1"]"#, r#""draw": 1"#] {
        let text = ours.replace('}', &format!(", {member}, \"why\": \"Draw 2 times\"}}"));
        assert_eq!(describe(text.parse()), "draw=1");
    }
}

#[test]
fn given_rules_apply_where_the_text_points_to_no_other_game() {
    let draw_one = Game::Canfield.rules().with("draw=1").unwrap();
    let american = Game::AmericanCanister.rules();
    let read = |text: &str, rules| -> Rules {
        let view = PlayerView::read_under(text, rules).unwrap();
        assert_eq!(
            Position::read_under(text, rules).unwrap().rules(),
            view.position().rules()
        );
        view.position().rules()
    };
    let (canfield, canister) = (piles(Game::Canfield), piles(Game::Canister));
    assert_eq!(read(&canfield, draw_one), draw_one);
    assert_eq!(read(&format!("Demon\n{canfield}"), draw_one), draw_one);
    assert_eq!(read(&canister, american), american);
    for text in [deal(Game::Canfield), format!("Draw 3\n{canfield}")] {
        assert_eq!(read(&text, draw_one), Game::Canfield.rules());
    }
    assert_eq!(read(&canfield, american), Game::Canfield.rules());
    assert_eq!(read(&canister, draw_one), Game::BritishCanister.rules());
    assert_eq!(
        read(&format!("Canister\n{canister}"), american),
        Game::Canister.rules()
    );
    let hinted = Position::read_under(&format!("My British Canister\n{canister}"), american);
    assert!(matches!(
        hinted.unwrap_err().detail(),
        ReadDetail::TwoGames(..)
    ));
}
