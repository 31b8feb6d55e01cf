use wits_layout::Drawing;
use wits_model::Project;

use super::{graph, import, state};

fn drawn(name: &str, x: i32, y: i32, inside: &str) -> String {
    let info = format!("<qt:editorinfo xmlns:qt='urn:qt' geometry='{x};{y};-60;-50;120;100'/>");
    format!("<state id='{name}'>{info}{inside}</state>")
}

fn centre(project: &Project, name: &str) -> [f32; 2] {
    Drawing::of(project, graph(project)).node(state(project, name).id).unwrap().rect.center().into()
}

fn assert_apart(project: &Project, names: &[&str]) {
    let drawing = Drawing::of(project, graph(project));
    let rects: Vec<_> = names.iter().map(|name| drawing.node(state(project, name).id).unwrap().rect).collect();
    for (position, rect) in rects.iter().enumerate() {
        assert!(rects[..position].iter().all(|other| !other.intersects(*rect)), "{rects:?}");
    }
}

#[test]
fn qt_creators_positions_are_kept() {
    let project = import(&(drawn("a", 900, 40, "") + &drawn("b", 100, 300, &drawn("c", -20, 50, ""))));
    assert_eq!([centre(&project, "a"), centre(&project, "c")], [[900.0, 40.0], [80.0, 350.0]]);
}

#[test]
fn crowded_states_move_apart_and_keep_their_arrangement() {
    let arrow = "<transition event='a_rather_long_event_name' target='a'/>";
    let project = import(&(drawn("a", 130, 0, "") + &drawn("b", 0, 0, arrow) + &drawn("c", 0, 110, "")));
    let [a, b, c] = ["a", "b", "c"].map(|name| centre(&project, name));
    assert!(b[0] < a[0] && b[1] == a[1] && b[0] == c[0] && b[1] < c[1], "{a:?} {b:?} {c:?}");
    assert_apart(&project, &["a", "b", "c"]);
}

#[test]
fn states_with_no_position_or_all_the_same_one_are_laid_out() {
    for states in ["<state id='a'/><state id='b'/>".to_owned(), drawn("a", 5, 5, "") + &drawn("b", 5, 5, "")] {
        let project = import(&states);
        assert_eq!(graph(&project).places.len(), 2);
        assert_apart(&project, &["a", "b"]);
    }
}
