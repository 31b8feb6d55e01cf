use wits_lab::Contradiction;

use crate::rig::{answers, examples, learn, outline};

#[test]
fn a_missing_cell_counts_as_the_value_that_its_sense_starts_with() {
    let examples = examples("hp,sky,act\n10,sun,a\n?,rain,b\n90,,b\n70,rain,b\n5,sun,?\n");
    assert_eq!(
        examples.remarks,
        [
            "Left out, with no value for act: row 6.",
            "hp has 1 missing cell, taken as its usual value: 70.",
            "sky has 1 missing cell, taken as its usual value: rain.",
        ]
    );
    let project = learn(&examples).project(&examples).unwrap();
    let variables = project.vocabulary.ordered().into_iter().filter_map(|entry| entry.kind.variable());
    assert_eq!(variables.map(|it| it.starting_value(&project)).collect::<Vec<_>>(), ["70", "rain"]);
}

#[test]
fn a_whole_row_outweighs_one_with_a_gap() {
    let examples = examples("sky,act\n?,stay\nsun,go\n");
    assert_eq!(outline(&learn(&examples).project(&examples).unwrap()), "go");
    assert!(examples.contradictions()[0].has_gaps);
}

#[test]
fn contradictions_name_their_rows() {
    let found = examples("Log\nhp,act\n5,flee\n9,hide\n\n5.0,fight\n9,hide\n5,flee\n7,a\n7,b\n").contradictions();
    let sentences: Vec<String> = found.iter().map(Contradiction::sentence).collect();
    assert_eq!(sentences, ["Rows 3 and 8 say flee, but row 6 says fight.", "Row 9 says a, but row 10 says b."]);
}

#[test]
fn spellings_of_one_answer_are_one_answer() {
    assert_eq!(answers(&examples("a,out\nx,yes\ny,TRUE\nz,No\nx,0\n")), ["yes", "yes", "No", "No"]);
    assert_eq!(answers(&examples("a;out\nx;2\ny;2,0\nz;1,50\n")), ["2", "2", "1.5"]);
    assert_eq!(answers(&examples("a,out\nx,123456789\ny,123456788\n")), ["123456789", "123456788"]);
}

#[test]
fn ids_are_pointed_out() {
    let rows = (1..9).map(|n| format!("{n},bot{n},{},{},{}\n", n * n % 11, n * 5, n % 2));
    let examples = examples(&("case,name,hp,range,act\n".to_owned() + &rows.collect::<String>()));
    let named: Vec<&str> =
        examples.remarks.iter().filter_map(|it| Some(it.split_once(" looks like an id")?.0)).collect();
    assert_eq!(named, ["case", "name"]);
}

#[test]
fn a_likely_slip_of_the_keys_is_pointed_out() {
    let examples = examples("sky,act\nsunny,attack\nsunny,atack\nsunny,attack\nsunnu,attack\nrainy,retreat\n");
    assert_eq!(
        examples.remarks,
        ["Only row 5 has sunnu for sky. Did you mean sunny?", "Only row 3 has atack for act. Did you mean attack?"]
    );
}
