//! A pile of cards that lives inline, so that copying a position never allocates.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;

use crate::{Card, Rank, Suit};

#[derive(Clone)]
pub(crate) struct Stack {
    len: u8,
    cards: [Card; 52],
}

impl Stack {
    pub const EMPTY: Stack = Stack {
        len: 0,
        cards: [Card::new(Rank::ACE, Suit::Clubs); 52],
    };

    pub fn of(cards: &[Card]) -> Stack {
        let mut stack = Stack::EMPTY;
        stack.extend(cards);
        stack
    }

    pub fn extend(&mut self, cards: &[Card]) {
        self.cards[usize::from(self.len)..][..cards.len()].copy_from_slice(cards);
        self.len += cards.len() as u8;
    }

    pub fn push(&mut self, card: Card) {
        self.extend(&[card]);
    }

    pub fn pop(&mut self) -> Option<Card> {
        let top = *self.last()?;
        self.len -= 1;
        Some(top)
    }

    pub fn split_off(&mut self, index: usize) -> Stack {
        let rest = Stack::of(&self[index..]);
        self.len = index as u8;
        rest
    }
}

impl Deref for Stack {
    type Target = [Card];

    #[inline]
    fn deref(&self) -> &[Card] {
        &self.cards[..usize::from(self.len)]
    }
}

impl std::ops::DerefMut for Stack {
    fn deref_mut(&mut self) -> &mut [Card] {
        &mut self.cards[..usize::from(self.len)]
    }
}

impl PartialEq for Stack {
    fn eq(&self, other: &Stack) -> bool {
        **self == **other
    }
}

impl Eq for Stack {}

impl Hash for Stack {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u8(self.len);
        state.write(&self.cards.map(Card::index)[..self.len()]);
    }
}

impl fmt::Debug for Stack {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        (**self).fmt(f)
    }
}
