//! The refusals of the engine and the bank.

use fairdeal_engine::{
    BadMove, Card, DealNumber, Game, Groups, IllegalMove, Impossible, MAX_LINE_BYTES,
    MAX_POSITION_BYTES, MoveCause, Pile, ReadDetail, ReadError, RuleCause, RuleError, SetupCause,
};

use crate::{Phrase, say};

/// More cards than this are counted, and not all named.
const MOST_NAMED: usize = 4;

pub fn illegal_move(error: IllegalMove) -> Phrase {
    match error.cause() {
        MoveCause::NoStock => say!(illegal_no_stock),
        MoveCause::NothingToDraw => say!(illegal_nothing_to_draw),
        MoveCause::NoRedeals => say!(illegal_no_redeals),
        MoveCause::NoSuchColumn { count } => say!(illegal_no_such_column, count),
        MoveCause::AlreadyThere(card) => say!(illegal_already_there, card),
        MoveCause::Covered(card) => say!(illegal_covered, card),
        MoveCause::InStock(card) => say!(illegal_in_stock, card),
        MoveCause::NoReturns => say!(illegal_no_returns),
        MoveCause::NotARun(card) => say!(illegal_not_a_run, card),
        MoveCause::Group(Groups::Single) => say!(illegal_only_one_card),
        MoveCause::Group(Groups::Column) => say!(illegal_only_whole_column),
        MoveCause::Group(_) => say!(illegal_only_top_or_column),
        MoveCause::FoundationNeeds(card) => say!(illegal_foundation_needs, card),
        MoveCause::OnlyKings => say!(illegal_only_kings),
        MoveCause::OnlyWaste => say!(illegal_only_waste),
        MoveCause::OnBase(rank) => say!(illegal_on_base, rank),
        MoveCause::OnAce => say!(illegal_on_ace),
        MoveCause::ColumnNeeds { on, alternate } => column_needs(on, alternate),
        _ => say!(illegal_other),
    }
}

fn column_needs(card: Card, alternate: bool) -> Phrase {
    let rank = card.rank().up(12);
    if !alternate {
        say!(illegal_needs_rank, rank, number = rank.index() + 1, card)
    } else if card.is_red() {
        say!(illegal_needs_black, rank, card)
    } else {
        say!(illegal_needs_red, rank, card)
    }
}

/// Why cards cannot lie so, in words about the table.
pub fn impossible(error: &Impossible) -> Phrase {
    setup_cause(error.cause())
}

fn setup_cause(cause: &SetupCause) -> Phrase {
    match *cause {
        SetupCause::ColumnCount { game, given } => column_count(game, given),
        SetupCause::BaseNotAce(game) => say!(impossible_base_not_ace, game),
        SetupCause::NoSuchPile(game, _) => say!(impossible_no_such_pile, game),
        SetupCause::TooManyRedeals { used, limit } => say!(impossible_redeals, used, limit),
        SetupCause::TwoFoundations(suit) => say!(impossible_two_foundations, suit),
        SetupCause::NotOneDeck(ref counts) => not_one_deck(counts),
        SetupCause::SpaceBesideReserve(Pile::Column(index)) => {
            say!(impossible_space, column = index + 1)
        }
        SetupCause::NotARun {
            pile: Pile::Column(index),
            under,
            over,
        } => {
            say!(impossible_not_a_run, column = index + 1, over, under)
        }
        SetupCause::WrongBase { given, likely } => say!(impossible_base, given, likely),
        _ => say!(impossible_other),
    }
}

fn column_count(game: Game, given: usize) -> Phrase {
    let wanted = game.rules().column_count();
    say!(impossible_column_count, game, wanted, given)
}

fn not_one_deck(counts: &[(Card, usize)]) -> Phrase {
    let mut repeated = Vec::new();
    let mut missing = Vec::new();
    for &(card, count) in counts {
        if count == 0 {
            missing.push(card);
        } else {
            repeated.push(card);
        }
    }
    let repeated = match repeated.len() {
        0 => Phrase::default(),
        count @ ..=MOST_NAMED => say!(impossible_repeated, count, cards = &repeated[..]),
        count => say!(impossible_many_repeated, count, cards = &repeated[..2]),
    };
    let missing = match missing.len() {
        0 => Phrase::default(),
        count @ ..=MOST_NAMED => say!(impossible_missing, count, cards = &missing[..]),
        count => say!(impossible_many_missing, count, cards = &missing[..2]),
    };
    Phrase::sentences([repeated, missing])
}

/// Why text names no game, or no house rule.
pub fn bad_rule(error: &RuleError) -> Phrase {
    let text = error.text();
    let cause = match error.cause() {
        RuleCause::NoSuchGame => say!(bad_game, text),
        RuleCause::NoSuchKey => say!(bad_rule_key, text),
        RuleCause::NoSuchValue(key) => say!(bad_rule_value, key, text),
        RuleCause::TwoValues(key) => return say!(bad_rule_twice, key),
        RuleCause::WrongLayout("reserve" | "refill") => return say!(bad_rule_no_reserve, text),
        RuleCause::WrongLayout(_) => return say!(bad_rule_layout, text),
        _ => return say!(bad_rule, text),
    };
    let advice = match error.suggestion() {
        Some(name) => say!(bad_suggestion, name),
        None => {
            let names = Phrase::list(error.choices().into_iter().map(Phrase::verbatim));
            say!(bad_choices, names)
        }
    };
    Phrase::sentences([cause, advice])
}

pub fn bad_move(error: &BadMove) -> Phrase {
    say!(bad_move, text = error.text())
}

pub fn bad_deal_number() -> Phrase {
    say!(bad_deal_number, most = DealNumber::MAX.get())
}

pub fn bad_date() -> Phrase {
    say!(bad_date)
}

pub fn bad_grade() -> Phrase {
    say!(bad_grade)
}

/// The line at fault, as a label to stand beside [`unreadable`]: `Line 4`.
pub fn line(error: &ReadError) -> Phrase {
    say!(read_line, line = error.line())
}

/// Why text gives no position, and what to do about it where that is not plain.
pub fn unreadable(error: &ReadError) -> Phrase {
    Phrase::sentences([read_cause(error), read_advice(error.detail())])
}

fn read_cause(error: &ReadError) -> Phrase {
    use ReadDetail::*;
    match *error.detail() {
        NotText => say!(read_not_text),
        LineTooLong => say!(read_line_too_long, limit = MAX_LINE_BYTES / 1024),
        PositionTooLong | GaveUp => say!(read_too_long, limit = MAX_POSITION_BYTES / 1024),
        NoPosition => say!(read_no_position),
        NoCards => say!(read_no_cards),
        RulesWithoutPosition => say!(read_rules_alone),
        SecondPosition => say!(read_second_position),
        BadJson(_) | TextAfterJson => say!(read_bad_json),
        NotOnePosition => say!(read_not_one_position),
        NoSuchKey { ref text, .. } => say!(read_no_such_key, text = text.as_str()),
        NotPiles(ref text) => say!(read_not_piles, text = text.as_str()),
        NotAString(ref text) => say!(read_not_a_string, text = text.as_str()),
        CardNotAString => say!(read_card_not_a_string),
        FreeCells => say!(read_free_cells),
        RepeatedLabel(line) => say!(read_repeated_label, line),
        NoSuchLabel { ref text, .. } => say!(read_no_such_label, text = text.as_str()),
        NotAPile(ref text) => say!(read_not_a_pile, text = text.as_str()),
        NoSuchColumn(game, column) => say!(read_no_such_column, game, column),
        Unlabelled => say!(read_unlabelled),
        NotACard(ref text) | LostSuit(ref text) => say!(read_not_a_card, text = text.as_str()),
        NotARank(ref text) => say!(read_not_a_rank, text = text.as_str()),
        NotACount(ref text) => say!(read_not_a_count, text = text.as_str()),
        ColumnCount(game, given) => column_count(game, given),
        CardsOverColumns => say!(read_cards_over_columns),
        UnevenColumns | UnalignedColumns => say!(read_unclear_columns),
        TwoGames(one, other) => say!(read_two_games, one, other),
        NoBase => say!(read_no_base),
        OpeningRules(line) => say!(read_shared_rule, line),
        SharedRule(_) => say!(read_shared_rule, line = error.line()),
        StrayRule(ref text) => say!(read_stray_rule, text = text.as_str()),
        ContradictedRule(ref text) => say!(read_contradicted_rule, text = text.as_str()),
        NoStock => say!(read_no_stock),
        NoRedealLimit => say!(read_no_redeal_limit),
        UnseenRefused => say!(read_unseen_refused),
        UnseenFaceUp => say!(read_unseen_face_up),
        UnseenInOpenReserve => say!(read_unseen_in_open_reserve),
        UnseenOnTop(_) => say!(read_unseen_on_top),
        UnseenCount { marks, unnamed } => say!(read_unseen_count, marks, unnamed),
        Rule(ref error) => bad_rule(error),
        Impossible { ref cause, .. } => setup_cause(cause),
        _ => say!(read_other),
    }
}

fn read_advice(detail: &ReadDetail) -> Phrase {
    use ReadDetail::*;
    match *detail {
        NoSuchKey {
            suggestion: Some(name),
            ..
        }
        | NoSuchLabel {
            suggestion: Some(name),
            ..
        } => {
            say!(bad_suggestion, name)
        }
        NoSuchLabel { .. } | NotAPile(_) | StrayRule(_) => say!(read_comment),
        LostSuit(_) => say!(read_lost_suit),
        ColumnCount(..) => Phrase::sentences([
            say!(read_line_for_each_column),
            say!(read_number_the_columns),
        ]),
        UnevenColumns | UnalignedColumns => say!(read_number_the_columns),
        Impossible {
            assumed_base: Some(rank),
            ..
        } => say!(read_assumed_base, rank),
        _ => Phrase::default(),
    }
}
