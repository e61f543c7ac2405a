//! Seeded properties of the readers, on restyled, damaged and arbitrary input.

use fairdeal_engine::{DealNumber, Entry, Game, Move, Position, Reader, decode};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

fn any_position() -> impl Strategy<Value = Position> {
    let picks = prop::collection::vec(any::<Index>(), 0..40);
    (select(Game::ALL), any::<u64>(), picks).prop_map(|(game, seed, picks)| {
        let mut position = Position::deal(game.rules(), DealNumber::from_random(seed));
        for pick in picks {
            let legal = position.legal_moves();
            if !legal.is_empty() {
                position.apply(*pick.get(&legal)).unwrap();
            }
        }
        position
    })
}

/// A position's text as somebody might have typed it.
fn restyled(position: &Position, style: &[Index; 5]) -> String {
    let suits = style[0].get(&[
        ["C", "D", "H", "S"],
        ["♣", "♦️", "♡", "♠"],
        ["c", "d", " of hearts", "s"],
    ]);
    let ten = style[1].get(&["T", "t", "10"]);
    let space = style[2].get(&[" ", ", ", "\t", "\u{a0}", " ; "]);
    let end = style[3].get(&["\n", "\r\n", "\r", "\n\n", " # note\n"]);
    let mut text = format!("{}{end}", style[4].get(&["", "Tuesday’s deal 🙂"]));
    for word in position.to_string().split_inclusive([' ', '\n']) {
        let bare = word.trim_end();
        text += &match bare.parse::<fairdeal_engine::Card>() {
            Ok(card) => card.rank().to_string().replace('T', ten) + suits[card.suit() as usize],
            Err(_) => bare.to_uppercase(),
        };
        text += if word.ends_with('\n') { end } else { space };
    }
    text
}

fn read_in_pieces(bytes: &[u8], size: usize) -> Vec<Entry> {
    let mut reader = Reader::new(None, &[]);
    let mut entries: Vec<Entry> = bytes.chunks(size).flat_map(|b| reader.push(b)).collect();
    entries.extend(reader.finish());
    entries
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(6),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_style_in_any_pieces_gives_the_same_positions(
        styled in prop::collection::vec((any_position(), any::<[Index; 5]>()), 1..4),
        utf16: bool,
        size in 1..200usize,
    ) {
        let text: String = styled.iter().map(|(p, style)| restyled(p, style)).collect();
        let bytes = match utf16 {
            true => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            false => text.clone().into_bytes(),
        };
        prop_assert_eq!(&decode(&bytes).unwrap(), &text);
        let entries = read_in_pieces(&bytes, size);
        prop_assert_eq!(&entries, &read_in_pieces(text.as_bytes(), usize::MAX));
        let read: Vec<Position> = entries.into_iter().map(|entry| entry.unwrap().1).collect();
        prop_assert!(read.iter().eq(styled.iter().map(|(position, _)| position)));
    }

    #[test]
    fn one_slip_among_the_piles_is_refused_or_harmless(
        position in any_position(),
        at: Index,
        slip in "[A-Za-z0-9 ,:#\\x00-\\x1f♥é-]?",
    ) {
        let mut text = position.to_string();
        let piles = text.find('\n').unwrap() + 1;
        let at = piles + at.index(text.len() - piles);
        text.replace_range(at..=at, &slip);
        match text.parse::<Position>() {
            Ok(read) => prop_assert_eq!(read, position, "{}", text),
            Err(error) => prop_assert!(error.line() <= text.lines().count() + 1),
        }
    }

    #[test]
    fn junk_gets_a_short_and_printable_message(
        text in "(Game:|Rules:|Base:|1:|\\{\"|draw=|7H-)?(?s:.){0,300}",
    ) {
        let position = text.parse::<Position>().unwrap_err().to_string();
        let others = [
            Move::read_all(&text).err().map(|e| e.to_string()),
            text.parse::<Game>().err().map(|e| e.to_string()),
            Game::Canfield.rules().with(&text).err().map(|e| e.to_string()),
        ];
        for message in others.into_iter().flatten().chain([position]) {
            prop_assert!(message.chars().count() < 200, "{}", message);
            prop_assert!(!message.contains(char::is_control), "{:?}", message);
        }
    }

    #[test]
    fn a_list_of_moves_survives_any_style(
        position in any_position(),
        link in select(&["-", "->", " ", " to ", "→"][..]),
        space in select(&[" ", ", ", "\r\n", " 7. "][..]),
    ) {
        let moves = position.legal_moves();
        let words: Vec<String> = moves.iter().map(|mv| mv.to_string().replace('-', link)).collect();
        prop_assert_eq!(Move::read_all(&words.join(space).to_lowercase()), Ok(moves));
    }
}
