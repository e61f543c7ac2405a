//! What the tests of both layouts use.

use fairdeal_solver::Verdict;

pub fn decided(verdict: &Verdict) -> Option<bool> {
    match verdict {
        Verdict::Winnable(_) => Some(true),
        Verdict::Unwinnable(_) => Some(false),
        Verdict::Unknown => None,
    }
}
