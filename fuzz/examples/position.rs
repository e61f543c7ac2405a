//! Any bytes give positions that survive being written, or short and printable errors.
#![no_main]

use fairdeal_engine::{Entry, Game, PlayerView, Position, Reader, decode};

fn read(bytes: &[u8], game: Option<Game>, piece: usize) -> Vec<Entry> {
    let mut reader = Reader::new(game, &[]);
    let mut entries: Vec<Entry> = bytes.chunks(piece).flat_map(|b| reader.push(b)).collect();
    entries.extend(reader.finish());
    entries
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let game = Game::ALL.get(bytes.len() % 8).copied();
    let entries = read(bytes, game, usize::MAX);
    assert_eq!(entries, read(bytes, game, 1 + bytes.len() % 61));
    assert!(!entries.is_empty());
    for entry in &entries {
        match entry {
            Ok((_, position)) => assert_eq!(position.to_string().parse().as_ref(), Ok(position)),
            Err(error) => {
                assert!((1..=bytes.len() + 1).contains(&error.line()));
                assert!(error.cause().len() < 1500 && !error.cause().contains(char::is_control));
            }
        }
    }
    let text = String::from_utf8_lossy(bytes);
    if let Some(position) = Position::from_canonical(&text) {
        assert_eq!(text.parse(), Ok(position));
    }
    if let Ok(view) = PlayerView::read(&text, game) {
        assert_eq!(view.to_string().parse(), Ok(view));
    }
    // The page reads a whole file, and must agree with the command line.
    let whole = Position::read(&text, game);
    let is_utf_16 = bytes.starts_with(b"\xff\xfe") || bytes.starts_with(b"\xfe\xff");
    match &entries[..] {
        _ if is_utf_16 => {}
        [Ok((_, position))] => assert_eq!(whole.as_ref(), Ok(position)),
        _ => assert!(whole.is_err()),
    }
    assert!(!decode(bytes).is_ok_and(|text| text.contains('\0')));
});
