//! Which game a position is, under which rules, and how many redeals it has used.

use super::{Defaults, Draft, Label, ReadDetail, ReadError};
use crate::read::remark::{Claim, Remark, Standing};
use crate::read::text::trim;
use crate::{Game, Layout, Rules};

/// All that decides how the cards may move.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    pub rules: Rules,
    pub redeals_used: u8,
}

impl Draft {
    pub(super) fn choose_terms(&self, defaults: &Defaults) -> Result<Terms, ReadError> {
        let mut own = self.choose_game(defaults)?;
        if let Some(line) = defaults.opening_rules
            && !self.has(Label::Rules)
        {
            return Err(self.refuse(Label::Game, ReadDetail::OpeningRules(line)));
        }
        // The `Rules:` line comes last, so that a remark which disagrees with it is found false.
        own = self.with_remarks(own)?;
        if !trim(&self.rules).is_empty() {
            let refuse = |error| self.refuse(Label::Rules, ReadDetail::Rule(error));
            own = own.with(&self.rules).map_err(refuse)?;
        }
        let mut rules = own;
        for setting in &defaults.overrides {
            let refuse = |error| self.refuse(Label::Game, ReadDetail::Rule(error));
            rules = rules.with(setting).map_err(refuse)?;
        }

        let limit = rules.redeals().or(own.redeals());
        let redeals_used = match (self.stated_redeals_used(), limit) {
            // Whoever counts redeals means a limit. Without it, the answer would be another game's.
            (Some((line, 1..)), None) => {
                let detail = match rules.layout() {
                    Layout::Canister => ReadDetail::NoStock,
                    Layout::Canfield => ReadDetail::NoRedealLimit,
                };
                return Err(ReadError::new(line, detail));
            }
            (Some((_, used)), _) => used,
            (None, Some(limit)) => limit.saturating_sub(self.redeals_left().unwrap_or(limit)),
            (None, None) => 0,
        };
        for remark in self.remarks_to_check() {
            if !remark.holds(own, redeals_used) && !remark.holds(rules, redeals_used) {
                return Err(remark.refusal());
            }
        }
        Ok(Terms {
            rules,
            redeals_used,
        })
    }

    /// The rules that the text's own are applied to.
    fn choose_game(&self, defaults: &Defaults) -> Result<Rules, ReadError> {
        if let Some(game) = self.game.or(defaults.game) {
            return Ok(game.rules());
        }
        if let Some(game) = self.title.named {
            let preferred = defaults.preferred.filter(|rules| rules.game() == game);
            return Ok(preferred.unwrap_or(game.rules()));
        }
        let implied = self.implied_game();
        let suits = |rules: &Rules| {
            rules.layout() == implied.layout() || rules.column_count() == self.column_count()
        };
        let rules = defaults.preferred.filter(suits).unwrap_or(implied.rules());
        // The text around the piles may hint at a sibling, which has the same ones.
        match self.title.mentioned.or(defaults.previous) {
            Some(other) if other != rules.game() && other.layout() == rules.layout() => {
                Err(self.refuse(Label::Game, ReadDetail::TwoGames(other, rules.game())))
            }
            _ => Ok(rules),
        }
    }

    fn implied_game(&self) -> Game {
        let labels = [Label::Base, Label::Reserve, Label::Stock, Label::Waste];
        let has_canfield_label = labels.into_iter().any(|label| self.has(label));
        if self.heads_four_columns()
            || has_canfield_label && (self.column_count() < 8 || self.has_narrow_rows())
        {
            Game::Canfield
        } else {
            Game::BritishCanister
        }
    }

    /// Each claim that is to be made true, with its line.
    fn binding_claims(&self) -> impl Iterator<Item = (usize, &Claim)> {
        let binding = self.remarks.iter().filter(|remark| remark.is_binding());
        binding.flat_map(|remark| remark.claims.iter().map(|claim| (remark.line, claim)))
    }

    fn with_remarks(&self, mut rules: Rules) -> Result<Rules, ReadError> {
        let has_stock = rules.layout() == Layout::Canfield;
        for (line, claim) in self.binding_claims() {
            // "No redeals" is true of a game with no stock, though it is no setting there.
            if let Claim::Rule(rule) = claim
                && (has_stock || rule != "redeals=0")
            {
                let refuse = |error| ReadError::new(line, ReadDetail::Rule(error));
                rules = rules.with(rule).map_err(refuse)?;
            }
        }
        // With no limit given, the redeals that are left make one.
        if let (Some(left), None) = (self.redeals_left(), rules.redeals()) {
            let used = self.stated_redeals_used().map_or(0, |(_, used)| used);
            let limit = left.saturating_add(used).to_string();
            rules = rules.with_value("redeals", &limit).unwrap_or(rules);
        }
        Ok(rules)
    }

    /// The line that tells how many redeals have been made, and that count.
    pub(super) fn stated_redeals_used(&self) -> Option<(usize, u8)> {
        if let Some(field) = self.field(Label::RedealsUsed) {
            return Some((field.line, self.redeals_used));
        }
        self.binding_claims().find_map(|(line, claim)| match claim {
            Claim::RedealsUsed(used) => Some((line, *used)),
            _ => None,
        })
    }

    fn redeals_left(&self) -> Option<u8> {
        self.binding_claims().find_map(|(_, claim)| match claim {
            Claim::RedealsLeft(left) => Some(*left),
            _ => None,
        })
    }

    /// An earlier position's heading does not speak for one that has rules of its own.
    fn remarks_to_check(&self) -> impl Iterator<Item = &Remark> {
        let is_inherited = |remark: &Remark| remark.standing == Standing::Inherited;
        let states_rule = |(_, claim): (usize, &Claim)| matches!(claim, Claim::Rule(_));
        let has_own = self.has(Label::Rules) || self.binding_claims().any(states_rule);
        let remarks = self.remarks.iter();
        remarks.filter(move |remark| !(has_own && is_inherited(remark)))
    }
}
