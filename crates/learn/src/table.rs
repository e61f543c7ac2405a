//! A position's cards as one word, and the ID made from them.
//!
//! The word has the base, the foundations' tops, the reserve, the stock, the waste and the columns,
//! with a `/` between each and the next.

use fairdeal_engine::{Card, Position, Rules, Setup};

/// FNV-1a. It is spelt out here because IDs rest on it.
pub fn digest(text: &str) -> u64 {
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// Six letters and digits, with no vowel to spell a word and none that looks like another.
pub fn id_of(position: &Position) -> String {
    const SIGNS: &[u8; 27] = b"23456789bcdfghjkmnpqrstvwxz";
    let digits = std::iter::successors(Some(digest(&write_table(position))), |n| Some(n / 27));
    digits
        .take(6)
        .map(|n| char::from(SIGNS[(n % 27) as usize]))
        .collect()
}

pub fn write_table(position: &Position) -> String {
    let setup = Setup::from(position);
    let piles = [setup.foundations, setup.reserve, setup.stock, setup.waste];
    let mut text = setup.base.to_string();
    for pile in piles.iter().chain(&setup.columns) {
        text.push('/');
        text.extend(pile.iter().map(Card::to_string));
    }
    text
}

/// The cards of `text` under `rules`, not yet validated.
pub fn read_table(rules: Rules, text: &str) -> Option<Setup> {
    let (base, piles) = text.split_once('/')?;
    let mut piles = piles.split('/').map(|pile| -> Option<Vec<Card>> {
        let starts = (0..pile.len()).step_by(2);
        starts
            .map(|at| Card::from_canonical(pile.get(at..at + 2)?))
            .collect()
    });
    let mut setup = Setup::new(rules);
    setup.base = Card::from_canonical(&format!("{base}C"))?.rank();
    setup.foundations = piles.next()??;
    setup.reserve = piles.next()??;
    setup.stock = piles.next()??;
    setup.waste = piles.next()??;
    setup.columns = piles.collect::<Option<_>>()?;
    Some(setup)
}
