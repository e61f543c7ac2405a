//! What pointing at the table means, by finger, mouse, key or menu alike.

use fairdeal_engine::{Card, Move, Pile, Position};
use fairdeal_player::History;
use fairdeal_words::{Phrase, errors, say};

use crate::effect::Sound;
use crate::intent::{Gesture, Source};
use crate::messages::moves;
use crate::services::Services;

#[derive(Default)]
pub struct Hand {
    /// What is held. The From menu shows it, so the menus and the table always agree.
    source: Source,
    /// The To menu's column, or `None` for the foundation.
    target: Option<u8>,
    /// Whether the last tap played a card under One-tap moves.
    has_just_played: bool,
    /// Why the last gesture did nothing.
    refusal: Option<Phrase>,
}

/// The move that takes `card` to `pile`, or why there is none.
fn legal_move(position: &Position, card: Card, pile: Pile) -> Result<Move, Phrase> {
    let mv = match pile {
        Pile::Column(column) => Move::ToColumn(card, column),
        Pile::Foundation(suit) if suit == card.suit() => Move::ToFoundation(card),
        Pile::Foundation(suit) => return Err(say!(refuse_wrong_suit, suit)),
        Pile::Reserve | Pile::Stock | Pile::Waste => {
            return Err(say!(refuse_takes_no_cards, pile = pile.to_string()));
        }
    };
    position.play(mv).map_err(errors::illegal_move)?;
    Ok(mv)
}

fn is_up(position: &Position, card: Card) -> bool {
    matches!(position.locate(card).0, Pile::Foundation(_))
}

/// Where one tap sends `card`: its foundation, else another card, else an empty column. A card
/// that is up stays there, since bringing it down is seldom what a stray tap meant.
fn best_move(position: &Position, card: Card) -> Option<Move> {
    if is_up(position, card) {
        return None;
    }
    let mut moves = position.legal_moves();
    moves.retain(|mv| mv.card() == Some(card));
    let goes_up = moves.iter().find(|mv| matches!(mv, Move::ToFoundation(_)));
    let builds = moves
        .iter()
        .find(|mv| position.top(mv.destination()).is_some());
    let heads_column = matches!(position.locate(card), (Pile::Column(_), 0));
    let fills_space = moves.first().filter(|_| !heads_column);
    goes_up.or(builds).or(fills_space).copied()
}

/// Whether `card` is on show, as a card named by input that has come late may no longer be.
fn is_on_show(history: &History, card: Card) -> bool {
    let position = history.position();
    match position.locate(card).0 {
        Pile::Stock => false,
        Pile::Reserve if !position.rules().open_reserve() => {
            position.top(Pile::Reserve) == Some(card)
        }
        _ => history.knowledge().has_seen(card),
    }
}

impl Hand {
    pub fn source(&self) -> Source {
        self.source
    }

    pub fn target(&self) -> Option<u8> {
        self.target
    }

    pub fn selected(&self) -> Option<Card> {
        match self.source {
            Source::Card(card) => Some(card),
            _ => None,
        }
    }

    pub fn refusal(&self) -> Option<Phrase> {
        self.refusal.clone()
    }

    /// Whether the selected card can go to `pile`.
    pub fn can_drop_on(&self, pile: Pile, position: &Position) -> bool {
        self.selected()
            .is_some_and(|card| legal_move(position, card, pile).is_ok())
    }

    /// Holds nothing, and has nothing to say.
    pub fn clear(&mut self) {
        self.source = Source::Nothing;
        self.refusal = None;
    }

    pub fn let_go(&mut self, services: &mut Services) {
        if std::mem::take(&mut self.source) != Source::Nothing {
            services.outbox.say(say!(selection_cleared));
        }
    }

    pub fn refuse(&mut self, why: Phrase, services: &mut Services) {
        services.sound(Sound::Refusal);
        self.refusal = Some(why);
    }

    /// Tells the player of the moves just made, from `from` to the cursor.
    pub fn announce(history: &History, from: usize, services: &mut Services) {
        services.sound(match history.move_from(from) {
            _ if history.position().is_won() => Sound::Win,
            Some(Move::ToFoundation(_)) => Sound::Foundation,
            _ => Sound::Place,
        });
        services.outbox.say(moves::played(history, from));
    }

    /// The legal move that `gesture` completes, if it completes one. The caller must play it.
    pub fn follow(
        &mut self,
        gesture: Gesture,
        history: &History,
        services: &mut Services,
    ) -> Option<Move> {
        let position = history.position();
        match gesture {
            Gesture::Tap { pile, card, again } => {
                // Someone who taps twice out of habit means one move.
                let is_echo = std::mem::take(&mut self.has_just_played) && again;
                if is_echo {
                    return None;
                }
                self.tap(pile, card, history, services)
            }
            Gesture::TapPile(pile) => match self.selected() {
                Some(card) if position.locate(card).0 != pile => {
                    self.send(card, pile, position, services)
                }
                _ => self.tap(pile, position.top(pile), history, services),
            },
            // A drag counts only while its card is held: anything else that happens lets go of it.
            Gesture::Drop { card, on } if self.selected() == Some(card) => {
                self.source = Source::Nothing;
                self.send(card, on, position, services)
            }
            Gesture::Drop { .. } => None,
            Gesture::Draw => self.draw(position, services),
            Gesture::SendUp => self.send_selected(None, position, services),
            Gesture::MoveByMenu if self.source == Source::Stock => {
                let draw = self.draw(position, services);
                // The menu stays on the stock, since one draw is seldom the last.
                self.source = Source::Stock;
                draw
            }
            Gesture::MoveByMenu => self.send_selected(self.target, position, services),
            Gesture::Lift(card) | Gesture::ChooseSource(Source::Card(card)) => {
                self.lift(card, history, services);
                None
            }
            Gesture::ChooseSource(source) => {
                self.source = source;
                None
            }
            Gesture::ChooseTarget(column) => {
                self.target = column;
                None
            }
            Gesture::LetGo => {
                self.let_go(services);
                None
            }
        }
    }

    fn tap(
        &mut self,
        pile: Pile,
        hit: Option<Card>,
        history: &History,
        services: &mut Services,
    ) -> Option<Move> {
        let position = history.position();
        if pile == Pile::Stock {
            return self.draw(position, services);
        }
        let hit = hit.filter(|&card| is_on_show(history, card));
        let Some(held) = self.selected() else {
            return self.pick_up(hit?, history, services);
        };
        if hit == Some(held) && !is_up(position, held) {
            self.source = Source::Nothing;
            return self.send(held, Pile::Foundation(held.suit()), position, services);
        }
        if position.locate(held).0 == pile {
            return match hit {
                Some(card) if card != held => self.pick_up(card, history, services),
                _ => {
                    self.let_go(services);
                    None
                }
            };
        }
        let mv = self.send(held, pile, position, services);
        if mv.is_some() {
            self.has_just_played = services.settings().one_tap;
        } else {
            // A card aimed at a foundation was not meant to lift the one that is there.
            let next =
                hit.filter(|&card| position.can_lift(card).is_ok() && !is_up(position, card));
            self.source = next.map_or(Source::Nothing, Source::Card);
        }
        mv
    }

    fn pick_up(&mut self, card: Card, history: &History, services: &mut Services) -> Option<Move> {
        if services.settings().one_tap
            && let Some(mv) = best_move(history.position(), card)
        {
            self.clear();
            self.has_just_played = true;
            return Some(mv);
        }
        self.lift(card, history, services);
        None
    }

    fn lift(&mut self, card: Card, history: &History, services: &mut Services) {
        if !is_on_show(history, card) {
            return;
        }
        self.clear();
        match history.position().can_lift(card) {
            Ok(()) => {
                self.source = Source::Card(card);
                services.outbox.say(say!(card_selected, card));
            }
            Err(cause) => self.refuse(errors::illegal_move(cause), services),
        }
    }

    fn draw(&mut self, position: &Position, services: &mut Services) -> Option<Move> {
        let outcome = position.play(Move::Draw).map(|_| Move::Draw);
        self.conclude(outcome.map_err(errors::illegal_move), services)
    }

    fn send_selected(
        &mut self,
        column: Option<u8>,
        position: &Position,
        services: &mut Services,
    ) -> Option<Move> {
        let Some(card) = self.selected() else {
            self.refuse(say!(refuse_nothing_chosen), services);
            return None;
        };
        let pile = column.map_or(Pile::Foundation(card.suit()), Pile::Column);
        self.send(card, pile, position, services)
    }

    fn send(
        &mut self,
        card: Card,
        pile: Pile,
        position: &Position,
        services: &mut Services,
    ) -> Option<Move> {
        self.conclude(legal_move(position, card, pile), services)
    }

    fn conclude(&mut self, outcome: Result<Move, Phrase>, services: &mut Services) -> Option<Move> {
        match outcome {
            Ok(mv) => {
                self.clear();
                Some(mv)
            }
            Err(why) => {
                self.refuse(why, services);
                None
            }
        }
    }
}
