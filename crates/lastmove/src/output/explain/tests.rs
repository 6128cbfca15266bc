use super::*;

#[test]
fn wide_characters_keep_the_columns_straight() {
    let mut table = Table::new(["name", "seat"]);
    table.row(["刘洋洋", "4"]);
    table.gap();
    table.row(["Al", "12"]);
    assert_eq!(table.to_string(), "  name    seat\n  刘洋洋     4\n  …\n  Al        12\n");
}
