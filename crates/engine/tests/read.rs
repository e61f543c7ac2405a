//! Input as people write it, and the messages for input that is wrong.

use fairdeal_engine::{
    Card, Entry, Game, Knowledge, MAX_LINE_BYTES, MAX_POSITION_BYTES, Move, PlayerView, Position,
    ReadCause, Reader, RuleCause, Setup, SetupCause, decode,
};

fn bytes(name: &str) -> Vec<u8> {
    std::fs::read(fairdeal_cases::path("input").join(name)).unwrap()
}

fn text(name: &str) -> String {
    decode(&bytes(name)).unwrap()
}

#[track_caller]
fn assert_reads_as(input: &str, name: &str) {
    let read = input.parse::<Position>().map(|p| p.to_string());
    assert_eq!(read, Ok(text(name)), "{input}");
}

#[track_caller]
fn assert_refused(input: &str, start: &str) {
    let message = input.parse::<Position>().expect_err(input).to_string();
    assert!(message.starts_with(start), "{message}");
}

fn read_all(input: &str) -> Vec<Entry> {
    let mut reader = Reader::new(None, &[]);
    let mut entries = reader.push(input.as_bytes());
    entries.extend(reader.finish());
    entries
}

/// Each entry's line, negated for an error.
fn lines(input: &str) -> Vec<isize> {
    let line = |entry: Entry| entry.map_or_else(|e| -(e.line() as isize), |(l, _)| l as isize);
    read_all(input).into_iter().map(line).collect()
}

#[test]
fn every_sample_is_its_position() {
    let mut count = 0;
    for file in std::fs::read_dir(fairdeal_cases::path("input")).unwrap() {
        let name = file.unwrap().file_name().into_string().unwrap();
        if let Some((game @ ("british" | "canfield"), _)) = name.split_once('-') {
            assert_reads_as(&text(&name), &format!("{game}.txt"));
            count += 1;
        }
    }
    assert!(count >= 9);
}

#[test]
fn every_bad_sample_gets_its_line_and_cause() {
    for (name, message) in [
        ("duplicate", "line 4: 7H appears twice and AC is missing"),
        ("missing", "line 1: 7H is missing"),
        ("card", "line 3: 1X is not a card"),
        (
            "game",
            "line 1: there is no such game as britsh canister; did you mean british-canister?",
        ),
        ("freecell-in-use", "line 1: this game has no free cells"),
        (
            "space-beside-reserve",
            "line 10: column 4 cannot be empty while the reserve has cards",
        ),
    ] {
        assert_refused(&text(&format!("bad-{name}.txt")), message);
    }
}

#[test]
fn layout_and_punctuation_do_not_matter() {
    for name in ["british.txt", "canfield.txt"] {
        for (from, to) in [
            ("\n", "\r\n"),
            ("\n", "\r"),
            ("\n", "\n\n"),
            ("\n", " ,,,\n"),
            ("\n", "  # as: 7H\n> "),
            ("\n", "\u{2028}- "),
            (" ", "\u{a0}"),
            (" ", "\u{200b}\u{202f} "),
            (" ", ";"),
            (" ", "\x1b[0m \x1b[1;31m"),
            (":", "："),
            (":", ""),
            (": ", "\t"),
            (": ", "\",\""),
            ("\n1:", "\nTableau:\nColumn 1:"),
            ("Game", "Saved at 10:30\nName: Jo\n12:30\n-----\nGame"),
            (" 2S", "\n2S"),
            ("QC", "Queen of clubs"),
            ("QC", "♣Q"),
            ("QC", "🃝"),
            ("4S ", "4 ♠"),
            ("4S ", "♠ 4 "),
            ("AH", "1H"),
            ("QC", "12c"),
            (":", " -"),
            (":", " –"),
            (": ", "="),
            ("\n1:", "\nCol 1 -"),
            ("\n2: ", "\nColumn 2,"),
            ("\n3: ", "\npile 3-"),
            ("Game", "Time: 1s\nGame"),
        ] {
            assert_reads_as(&text(name).replace(from, to), name);
        }
        assert_reads_as(text(name).split_once('\n').unwrap().1, name);
        assert_reads_as(&format!("```\n{}```\nGood luck!", text(name)), name);
    }
}

#[test]
fn every_encoding_is_read() {
    for (mark, title, name) in [
        ("", "Deal", "british.txt"),
        ("\u{feff}", "Café", "british-symbols.txt"),
    ] {
        let source = format!("{title}\r\n{}", text(name));
        let marked = format!("{mark}{source}");
        let utf16 = |order: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(order).collect();
        for bytes in [
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
            marked.clone().into_bytes(),
        ] {
            assert_eq!(decode(&bytes).unwrap(), source);
        }
    }
    assert_eq!(decode(b"PK\r\n\x03\0\0").unwrap_err().line(), 2);
}

#[test]
fn an_older_windows_editors_punctuation_is_blank() {
    let swap = |text: &str, from: u8, to: u8| {
        let bytes = text
            .bytes()
            .map(|byte| if byte == from { to } else { byte });
        decode(&[b"Caf\xe9\n".to_vec(), bytes.collect()].concat()).unwrap()
    };
    for name in [
        "british.txt",
        "british-fc-solve.txt",
        "british-solvitaire.json",
    ] {
        for (from, to) in [(b' ', 0xa0), (b'-', 0x96), (b'"', 0x93)] {
            assert_reads_as(&swap(&text(name), from, to), "british.txt");
        }
    }
    let rules = "Game: canfield\nRules: build=any-suit build-on-base=no";
    let ruled = text("canfield.txt").replace("Game: canfield", rules);
    assert_eq!(
        swap(&ruled, b'-', 0x96)
            .parse::<Position>()
            .unwrap()
            .to_string(),
        ruled
    );
}

#[test]
fn utf_16_with_no_mark_is_read_only_if_it_is_plain() {
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let read = |text: &str| {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(order).collect();
            let mut reader = Reader::new(None, &[]);
            let mut entries = reader.push(&bytes);
            entries.extend(reader.finish());
            entries
        };
        let plain = text("british.txt").replace('\n', "\r\n").repeat(2);
        assert_eq!(read(&plain), read_all(&plain));
        let duplicate = text("bad-duplicate.txt");
        assert_eq!(read(&duplicate), read_all(&duplicate));
        for name in ["british-symbols.txt", "british-emoji-commas.txt"] {
            let entries = read(&text(name).repeat(2));
            let is_advised =
                matches!(&entries[..], [Err(e)] if e.cause().ends_with("save it as UTF-8"));
            assert!(is_advised, "{entries:?}");
        }
    }
}

#[test]
fn a_wrong_base_is_one_cause() {
    let deal: Position = text("canfield.txt").parse().unwrap();
    let view = PlayerView::new(&deal, Knowledge::at(&deal));
    for base in "A2345679TJQK".chars() {
        let wrong = |text: String| text.replace("Base: 8", &format!("Base: {base}"));
        let message = format!(
            "line 2: the foundations and the other cards do not fit a base of {base}; did you mean 8?"
        );
        assert_refused(&wrong(deal.to_string()), &message);
        if base == '9' {
            assert_refused(&wrong(deal.to_string()).replace("QH", "QD"), &message);
            let refusal = wrong(view.to_string()).parse::<PlayerView>().unwrap_err();
            assert_eq!(refusal.to_string(), message);
        }
    }
}

#[test]
fn lost_suit_symbols_are_named_as_the_cause() {
    let mangled = text("british-symbols.txt").replace(['♣', '♦', '♥', '♠'], "?");
    let refusal = mangled.parse::<Position>().unwrap_err();
    assert!(refusal.cause().ends_with("as UTF-8"), "{refusal}");
}

#[test]
fn the_game_comes_from_the_text_or_the_caller_but_is_never_guessed() {
    let board = text("british-bare-board.txt");
    let game = |text: &str, given| Position::read(text, given).unwrap().rules().game();
    let american = Game::AmericanCanister;
    assert_eq!(game(&board, Some(american)), american);
    assert_eq!(
        game(&text("british.txt"), Some(american)),
        Game::BritishCanister
    );
    assert_eq!(game(&format!("American Canister\n{board}"), None), american);
    let titled = format!("My American Canister deal\n{board}");
    assert_eq!(game(&titled, Some(american)), american);
    assert_refused(
        &titled,
        "line 2: this could be american-canister or british-canister",
    );
    assert_eq!(
        lines(&format!("Game: canister\n{board}\n{board}")),
        [1, -11]
    );
}

#[test]
fn rules_between_two_positions_are_given_to_neither() {
    let british = text("british.txt");
    let between = format!("{british}\nRules: returns=no\n\n{british}");
    assert_eq!(lines(&between), [1, -12, 14]);
    let over_both = format!("Rules: returns=no\n\n{british}\n{british}");
    assert_eq!(lines(&over_both), [1, -14]);
}

#[test]
fn the_game_and_its_rules_may_come_in_any_order() {
    let (game, rules) = ("Game: american-canister\n", "Rules: returns=no\n");
    let british = text("british.txt");
    let piles = british.split_once('\n').unwrap().1;
    let expected: Position = format!("{game}{rules}{piles}").parse().unwrap();
    for order in [
        [rules, game, piles, ""],
        [rules, "\n", game, piles],
        [rules, piles, game, ""],
        [piles, game, rules, ""],
        [piles, rules, "\n", game],
        [game, piles, "\n", rules],
    ] {
        assert_eq!(order.concat().parse().as_ref(), Ok(&expected), "{order:?}");
    }
    for gap in ["", "\n"] {
        let twice = read_all(&format!("{rules}{game}{piles}{gap}").repeat(2));
        assert_eq!(twice.len(), 2);
        assert!(twice.into_iter().all(|entry| entry.unwrap().1 == expected));
    }
}

#[test]
fn the_files_that_were_misread_give_their_positions() {
    let fault = |name: &str| text(&format!("../faults/{name}.txt"));
    assert_reads_as(
        &fault("board-in-rows"),
        "../faults/board-in-rows.expected.txt",
    );
    assert_reads_as(&fault("deal-in-rows"), "british.txt");
    let mut dashed = Setup::from(&fault("column-dash").parse::<Position>().unwrap());
    assert_eq!(format!("{:?}", dashed.columns), "[[2C], [AC], [4S], [KC]]");
    dashed.rules = dashed.rules.with("draw=1").unwrap();
    assert_eq!(
        read_all(&fault("rules-first")),
        [Ok((1, dashed.validate().unwrap()))]
    );
}

#[test]
fn a_list_of_deals_on_one_line_may_be_long() {
    let deal = text("canfield-solvitaire.json");
    let list = format!("[{}]", [deal.trim(); 400].join(", "));
    assert!(list.len() > 2 * MAX_POSITION_BYTES);
    assert_eq!(lines(&list), [1; 400]);
    let mut reader = Reader::new(None, &[]);
    let pieces = list.as_bytes().chunks(1000);
    assert!(pieces.flat_map(|piece| reader.push(piece)).count() > 350);
}

#[test]
fn errors_have_kinds() {
    let kind = |from, to| {
        let refusal = text("canfield.txt").replace(from, to).parse::<Position>();
        refusal.unwrap_err().kind().clone()
    };
    let missing = SetupCause::NotOneDeck(vec![("7C".parse().unwrap(), 0)]);
    assert_eq!(kind(" 7C", ""), ReadCause::Impossible(missing));
    let draw = ReadCause::Rule(RuleCause::NoSuchValue("draw"));
    assert_eq!(kind("Waste:", "Rules: draw=2"), draw);
    assert_eq!(kind("7C", "7X"), ReadCause::Value);
    assert_eq!(kind("Waste", "Waist"), ReadCause::Label);
}

#[test]
fn pysol_leaves_a_blank_line_for_an_empty_column() {
    let board = "Founds: H-K C-K D-K S-10\nFC: - -\n\nKS\n\nQS JS\n\n\n\n\n";
    let position: Position = board.parse().unwrap();
    let heights: Vec<usize> = position.columns().map(<[Card]>::len).collect();
    assert_eq!(heights, [0, 1, 0, 2, 0, 0, 0, 0]);
    assert_refused(
        board.trim_end(),
        "line 4: British Canister has 8 columns, not 2",
    );
    let headless = text("british-bare-board.txt").replacen('\n', " ", 1);
    assert_refused(&headless, "line 1: British Canister has 8 columns, not 7");
    let position: Position = headless.replacen('\n', "\n\n", 1).parse().unwrap();
    assert_eq!([0, 1, 2].map(|at| position.column(at).len()), [14, 0, 7]);
}

#[test]
fn solvitaire_is_read_in_each_of_its_spellings() {
    let deal = text("canfield-solvitaire.json");
    for (from, to) in [
        (", ", ",\n  "),
        ("\"Q", "\"12"),
        ("\"A", "\"1"),
        ("[\"8C\"]", "[[], [\"8c\"], [], []], \"waste\": []"),
        ("\"", "“"),
    ] {
        assert_reads_as(&deal.replace(from, to), "canfield.txt");
    }
    let later = deal
        .replace("\"9C\", ", "")
        .replace("\"8C\"", "\"8C\", \"9C\"");
    assert_eq!(later.parse::<Position>().unwrap().cards_up(), 2);
    assert_eq!(lines(&format!("[{0},{0}]", deal.trim())), [1, 1]);
    assert_refused(
        r#"{"number": 1, "position": null}"#,
        "line 1: \"position\" must hold one position",
    );
    let pretty = deal.replace("], \"", "],\n\"");
    assert_refused(&pretty.replace("QH", "14H"), "line 4: 14H is not a card");
    assert_refused(
        &pretty.replace("stock", "stok"),
        "line 4: stok is not a key of a deal; did you mean stock?",
    );
    assert_refused(
        &pretty.replace("\"7D\"]", "\"7D\",]"),
        "line 3: this is not valid JSON: trailing comma",
    );
}

#[test]
fn what_is_wrong_or_ambiguous_is_named() {
    for (from, to, message) in [
        (
            "Reserve",
            "Resrve",
            "line 4: there is no such label as Resrve; did you mean Reserve?",
        ),
        ("Waste:", "my best yet", "line 6: my best yet is not a pile"),
        ("Waste:", "drew=1", "line 6: drew=1 is not a pile"),
        ("QH", "Q&a", "line 5: Q&a is not a card"),
        (
            "Waste:",
            "Rulez: draw=1",
            "line 6: there is no such label as Rulez; did you mean Rules?",
        ),
        (
            "Waste:",
            "Rules: drew=1",
            "line 6: there is no such rule as drew; did you mean draw?",
        ),
        (
            "Waste:",
            "Rules: draw=2",
            "line 6: draw cannot be 2; choose from 1, 3",
        ),
        (
            "Waste:",
            "Rules: spaces=king",
            "line 6: spaces cannot be king; did you mean kings?",
        ),
        (
            "Waste:",
            "Rules: draw=1 draw=3",
            "line 6: draw is given two different values",
        ),
        (
            "Waste:",
            "Redeals used: 1",
            "line 6: redeals count only under a limit",
        ),
        (
            "Waste:",
            "Redeals used: 2\nRules: redeals=1",
            "line 6: the redeals used, 2, are over",
        ),
        ("3: ", "2: ", "line 9: this label is on line 8 already"),
        ("3: ", "5: ", "line 9: Canfield has no column 5"),
        ("3: ", "", "line 9: these cards need a label"),
        ("Base: 8", "Base: 14", "line 2: the base 14 is not a rank"),
        (
            "Base: 8\nFoundations: 8C",
            "Waste: 8C",
            "line 5: this label is on line 2",
        ),
        (
            "Base: 8\nFoundations: 8C",
            "",
            "line 1: the base rank is missing",
        ),
        ("8C", "8C TC", "line 3: clubs have two foundations"),
        ("5H", "\x1b[2J", "line 4: \u{fffd} is not a card"),
    ] {
        assert_refused(&text("canfield.txt").replace(from, to), message);
    }
    let no_base = text("canfield.txt")
        .replace("Base: 8\n", "")
        .replace(" 7C", "");
    assert_refused(&no_base, "line 1: 7C is missing; add Base: if it is not 8");
    assert_refused("Dear diary", "line 1: there is no position here");
    assert_refused(
        &text("british.txt").repeat(2),
        "line 11: the position above is complete",
    );
}

#[test]
fn a_bad_position_spoils_no_other() {
    for (name, length) in [
        ("british.txt", 10),
        ("british-fc-solve.txt", 10),
        ("british-bare-board.txt", 8),
        ("british-solvitaire.json", 1),
    ] {
        let good = format!("{}\n", text(name).trim_end());
        let last_line = good.trim_end().rfind('\n').unwrap_or(good.len() / 2);
        let cut_short = format!("{}\n\n", &good[..last_line]);
        let too_long = good.replace("7D", &"7".repeat(MAX_LINE_BYTES + 1));
        for bad in [
            good.replace("7D", "1X"),
            good.replace("7D", "AC"),
            cut_short,
            too_long,
        ] {
            let found = lines(&format!("{good}\n{bad}\n{good}{good}"));
            let read: Vec<bool> = found.iter().map(|&line| line > 0).collect();
            assert_eq!(read, [true, false, true, true], "{name}: {found:?}");
            assert_eq!(found[3] - found[2], length);
        }
    }
}

#[test]
fn limits_are_enforced_before_the_input_ends() {
    assert_refused(
        &"\n".repeat(MAX_POSITION_BYTES + 1),
        "line 1: a position can be at most 64 KiB",
    );
    for (junk, cause) in [
        ("x", "a line can be at most 16 KiB"),
        ("# filler\n", "a position can be at most 64 KiB"),
        ("\0", "this is not plain text"),
    ] {
        let mut reader = Reader::new(None, &[]);
        let entries = reader.push(junk.repeat(MAX_POSITION_BYTES + 1).as_bytes());
        assert!(
            matches!(&entries[..], [Err(e)] if e.cause().starts_with(cause)),
            "{entries:?}"
        );
    }
    let (mut reader, endless) = (Reader::new(None, &[]), vec![b'x'; 1 << 20]);
    let errors: usize = (0..17).map(|_| reader.push(&endless).len()).sum();
    assert!(errors == 2 && reader.has_given_up());
}

#[test]
fn moves_are_read_generously() {
    for (plain, spellings) in [
        (
            "TH-F",
            "th-f|10♥️–F|10h to the foundation|TH F|THF|TH-FH|Ten of hearts → home",
        ),
        ("TH-3", " th-3,|10H->3|TH 3|TH3|TH to column 3|TH - 3"),
        ("draw", "Draw|D|redeal"),
    ] {
        for spelling in spellings.split('|') {
            assert_eq!(spelling.parse::<Move>().unwrap().to_string(), plain);
            assert_eq!(
                Move::read_all(&format!("1. {spelling} 2) {spelling}"))
                    .unwrap()
                    .len(),
                2
            );
        }
    }
    for bad in [
        "TH", "TH-0", "TH-FS", "TH-JS", "TH-8S", "TH-999", "14H-F", "3-4", "drawn",
    ] {
        assert!(
            bad.parse::<Move>().is_err() && Move::read_all(bad).is_err(),
            "{bad}"
        );
    }
}

#[test]
fn games_go_by_their_names() {
    for &game in Game::ALL {
        assert_eq!(game.name().to_uppercase().parse(), Ok(game));
    }
    for (typed, advice) in [
        ("cnafield", "mean canfield?"),
        ("deamon", "mean canfield?"),
        ("cannister", "mean canister?"),
        ("klondike", "choose from british-canister, "),
    ] {
        let message = typed.parse::<Game>().unwrap_err().to_string();
        assert!(message.contains(advice), "{message}");
    }
}

#[test]
fn the_manuals_examples_are_positions() {
    let manual = include_str!("../../../docs/formats.md");
    let examples: Vec<&str> = manual.split("```").skip(1).step_by(2).collect();
    assert_eq!(examples.len(), 4);
    for example in examples {
        example.parse::<Position>().expect(example);
    }
}
