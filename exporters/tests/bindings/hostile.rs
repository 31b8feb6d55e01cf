//! Projects whose text is as awkward for a compiler as we can make it.

use wits_model::*;
use wits_sketch::{Sketch, machine};

/// Keywords, words that generated code or its libraries use, and names that fold to the same.
const WORDS: &str = "type self Self crate super fn match gen class int event params string default static namespace \
    new template bool true null NULL EOF value Value agent ticket outcome values records it at command Command Unknown \
    Option Some None Ok Result Iterator Box Copy Debug Clone Bindings Binding Brain Kind Lasting Point Op Agent Wits \
    System Program ActionName Contract CONTRACT Load Which Most MOST ALL A_L_L Type Hash_Code List Equals ToString \
    variant VariantName blend generated wits_runtime foo hp HP Hp h_p h-p _hp hp_ a a_b b_c c X_args x X_record _ __ 1 1_ 2nd n2nd 007 Größe \
    grosse здоровье 体力 体 力 é e\u{301} 🙂 ??? */ /* // ??/ ??= \\ \\u0041 \\n \" ' ` {} {0} { } [ ] # %s <a> &amp; ]]> \
    </summary> --> r#fn @class $x a\u{202e}b a\u{2028}b \u{feff}x \u{ffff}";

const DESCRIPTION: &str = "Ends */ early /* and ??/\n#error no\\\n```\npanic!()\n```\n    indented\r- [link] \
    <b> & \"\u{2029}x\u{85}y\u{202e}\0 {";

/// Every awkward name, as every kind of thing.
pub fn names() -> Sketch {
    let mut names: Vec<String> = WORDS.split(' ').map(str::to_owned).collect();
    names.extend(["sees enemy".into(), "long ".repeat(1000), "long ".repeat(1001), "ü".repeat(3000)]);
    let mut sketch = Sketch { project: Project::default() }.machine("Main", &["Idle"]);
    let root = sketch.id("Main");
    let mut add = |name: &str, kind: EntryKind| {
        let entry = Entry::new(name, sketch.project.vocabulary.next_order(), kind);
        let id = entry.id;
        sketch.project.vocabulary.put(Entry { description: DESCRIPTION.into(), ..entry });
        id
    };
    let all = Type::Choice(add("All of them", EntryKind::Choice(names.iter().map(ChoiceOption::new).collect())));
    let types = [Type::Flag, Type::Number, all, Type::Point, Type::Entity];
    let fields = |types: &[Type]| {
        let field = |(name, ty): (&String, &Type)| Field { unit: "*/ \"\\".into(), ..Field::new(name, *ty) };
        Vec::from_iter(names.iter().zip(types.iter().cycle()).map(field))
    };
    let (mut senses, mut memories) = (Vec::new(), Vec::new());
    for (name, ty) in names.iter().zip(types.iter().cycle()) {
        let variable = Variable::of(*ty).unwrap();
        senses.push(add(name, EntryKind::Sense(variable.clone())));
        memories.push(add(&format!("{name} "), EntryKind::Memory(variable)));
        add(&format!(" {name}"), EntryKind::List(List { most: 1, fields: vec![Field::new(name, *ty)] }));
        add(name, EntryKind::Choice(vec![ChoiceOption::new(name)]));
        add(name, EntryKind::Event { carries: senses[senses.len() - 1..].to_vec() });
        let (lasting, parameters) = (senses.len() % 2 == 0, vec![Field::new(name, *ty)]);
        add(name, EntryKind::Action(Action { lasting, parameters, reports: Vec::new() }));
    }
    add("wide", EntryKind::List(List { most: 1, fields: fields(&types) }));
    add("no columns", EntryKind::List(List { most: 1, fields: Vec::new() }));
    add("own", EntryKind::List(List { most: 1, fields: vec![Field::new("own record", Type::Flag)] }));
    add("twice", EntryKind::Event { carries: vec![senses[0]; 2] });
    add("wide", EntryKind::Event { carries: senses });
    add("wide", EntryKind::Action(Action { lasting: true, parameters: fields(&[Type::Text, all]), reports: memories }));
    for name in &names {
        sketch.project.brains.put(Brain::new(format!("{name} "), sketch.project.brains.next_order(), root));
        let variant = Variant::new(name, sketch.project.variants.next_order());
        sketch.project.variants.put(Variant { description: DESCRIPTION.into(), ..variant });
    }
    sketch
}

/// Nothing but a brain, so every list in the generated code is empty.
pub fn bare() -> Sketch {
    let mut sketch = machine(&["Idle"]);
    sketch.project.vocabulary = Table::default();
    sketch
}
