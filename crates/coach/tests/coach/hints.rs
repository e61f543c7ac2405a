use fairdeal_coach::{Effort, Hint, HintJob, plan};
use fairdeal_engine::{Layout, Move};

use crate::common::{Table, canfield, finish, win, wins};

fn hint(table: &Table, win: &[Move]) -> Hint {
    let mut job = HintJob::new(&table.position, table.knowledge, win, Effort::LEAST);
    finish(|| job.step(5_000))
}

#[test]
fn hints_reach_the_win_and_peek_only_where_they_leave_the_fair_plan() {
    let (mut fair, mut peeked) = (0, 0);
    for start in (1..=6).map(canfield) {
        let Some(mut line) = win(&start) else {
            continue;
        };
        let mut table = Table::new(&start);
        while !table.position.is_won() {
            let hint = hint(&table, &line);
            assert!(table.after(&hint.line).position.is_won());
            let next = table.after(&hint.line[..hint.own]);
            // There are only so many unseen cards, so this cannot go on for ever.
            assert!(next.knowledge != table.knowledge || next.position.is_won());
            if table.knowledge.unseen().count() > 1 {
                let plan = plan(&table.view(), Effort::LEAST).moves;
                assert!(plan.starts_with(&hint.line[..hint.fair]));
                assert_eq!(hint.peeks_at(hint.own - 1), plan != hint.line[..hint.own]);
            }
            peeked += usize::from(hint.fair < hint.own);
            fair += usize::from(hint.fair == hint.own);
            (table, line) = (next, hint.line[hint.own..].to_vec());
        }
    }
    assert!(
        peeked > 0 && fair > 5 * peeked,
        "{fair} fair, {peeked} peeked"
    );
}

#[test]
fn a_canister_hint_is_the_solvers_line_and_never_peeks() {
    let open = wins()
        .iter()
        .find(|(start, _)| start.rules().layout() == Layout::Canister);
    let (start, line) = open.unwrap();
    let hint = hint(&Table::new(start), line);
    assert_eq!(
        (&hint.line, hint.own, hint.fair),
        (line, line.len(), line.len())
    );
}
