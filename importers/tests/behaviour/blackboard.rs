use crate::{import, import_all, losses, outline, read, vocabulary};

#[test]
fn a_key_gets_the_type_of_its_uses_and_is_memory_only_if_the_tree_sets_it() {
    let project = import(
        "<Sequence><Script code=\"copy := hp; mood := 'a;b'; armed := hp &gt; 3\"/>\
           <SetBlackboard output_key='mood' value='calm'/><ScriptCondition code='armed &amp;&amp; !@dark'/></Sequence>",
    );
    let expected = "Sequence[copy = hp; mood = `a;b`; armed = hp > 3, mood = calm, armed and not dark?]";
    assert_eq!(outline(&project, "Main"), expected);
    let entries = [
        "sense hp: number",
        "memory copy: number",
        "choice mood unset a;b calm",
        "memory mood: choice",
        "memory armed: flag",
        "sense dark: flag",
    ];
    assert_eq!(vocabulary(&project), entries);
}

#[test]
fn a_port_is_a_typed_parameter_where_it_can_be_and_otherwise_text() {
    let project = import_all(
        "<BehaviorTree ID='Main'><Sequence>\
           <Go to='{goal}' speed='2' took='{seconds}'/><Go to='1;2' speed='{pace}' quiet='true' took='{seconds}'/>\
         </Sequence></BehaviorTree>\
         <TreeNodesModel><Action ID='Go'><input_port name='speed' type='double'/>\
           <input_port name='quiet' default='false'/><output_port name='took' type='unsigned int'/></Action></TreeNodesModel>",
    );
    assert_eq!(outline(&project, "Main"), r#"Sequence[Go("{goal}", 2, false), Go("1;2", pace, true)]"#);
    let entries =
        ["memory seconds: number", "sense pace: number", "action Go to:text speed:number quiet:flag >seconds"];
    assert_eq!((vocabulary(&project), losses(&project)), (entries.map(String::from).to_vec(), vec![]));
}

#[test]
fn memory_that_an_action_can_only_name_is_a_loss() {
    let project = import("<Sequence><Script code='n := 1'/><Say what='{n}'/><Say what='hello'/></Sequence>");
    assert_eq!(losses(&project), ["<Say what='{n}'/>: its what differs between uses, so it only names n"]);
}

const COUNT: &str = "<BehaviorTree ID='Count'><Script code='n += step'/></BehaviorTree>";

#[test]
fn a_subtree_is_a_graph_for_each_way_that_its_keys_are_mapped() {
    let project = import_all(&format!(
        "{COUNT}<BehaviorTree ID='Main'><Sequence><Script code='n := 0'/>\
           <SubTree ID='Count' _autoremap='true'/><SubTree ID='Count' step='2'/><SubTree ID='Count' step='2'/>\
           <SubTree ID='Count' n='{{total}}' step='{{=}}'/></Sequence></BehaviorTree>"
    ));
    assert_eq!(outline(&project, "Main"), "Sequence[n = 0, run Count, run Count 2, run Count 2, run Count 3]");
    let bodies = ["Count", "Count 2", "Count 3"].map(|name| outline(&project, name));
    assert_eq!(bodies, ["n = n + step", "n_2 = n_2 + 2", "total = total + step"]);
    assert_eq!(Vec::from_iter(project.brains.iter().map(|brain| &brain.name)), ["Main"]);
}

#[test]
fn before_version_4_a_subtree_names_keys_with_no_braces() {
    let text = format!("<root><BehaviorTree ID='Main'><Count n='total' step='pace'/></BehaviorTree>{COUNT}</root>");
    assert_eq!(outline(&read(&text).unwrap().project, "Count"), "total = total + pace");
}
