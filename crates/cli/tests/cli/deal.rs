use crate::run::fairdeal;

#[test]
fn a_number_names_a_deal() {
    assert_eq!(
        fairdeal("deal canfield 7 --json").ok().json()[0]["number"],
        7
    );
    fairdeal("deal canfield 0").refused("from 1 to");
}
