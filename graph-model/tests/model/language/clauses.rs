//! Conditions as rows of drop-downs.

use wits_model::language::clauses::{Clause, Clauses, subjects};
use wits_model::{Analysis, Site, Slot};
use wits_sketch::machine;

#[test]
fn a_condition_is_split_only_where_that_keeps_its_meaning() {
    let sketch = machine(&["A", "A > A"]);
    let site = Site::new(sketch.id("Main"), sketch.id("A → A"), Slot::Condition);
    let subjects = subjects(&sketch.project, &Analysis::of(&sketch.project), site);
    for (code, shape) in [
        ("", ""),
        ("not seen and health <= 20 and weather == rain and ready(slam)", "FCCF"),
        ("seen or gap < 2 and heard", "FT"),
        ("(seen or heard) and any(piles where amount > 0 and distance < 3) and in(A)", "TTF"),
        ("gap + 1 < 2", "T"),
    ] {
        let clauses = Clauses::of(code, &subjects);
        let letter = |clause: &Clause| match clause {
            Clause::Flag { .. } => 'F',
            Clause::Comparison { .. } => 'C',
            Clause::Typed(_) => 'T',
        };
        assert_eq!(
            (clauses.rows.iter().map(letter).collect::<String>().as_str(), clauses.code().as_str()),
            (shape, code)
        );
    }
}
