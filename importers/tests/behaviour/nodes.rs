use crate::{import, import_all, losses, outline, read, vocabulary};

#[test]
fn each_built_in_node_becomes_tasks_that_do_the_same() {
    for (nodes, expected) in [
        ("<Sequence><A/><Fallback><B/><C/></Fallback></Sequence>", "Sequence[A(), Selector[B(), C()]]"),
        ("<ReactiveFallback><Near/><B/></ReactiveFallback>", "Reactive selector[Near?, B()]"),
        ("<Control ID='ReactiveSequence'><Action ID='A'/><B/></Control>", "Reactive sequence[A(), B()]"),
        ("<Parallel><A/><B/></Parallel>", "Parallel all[A(), B()]"),
        ("<Parallel success_count='1' failure_count='-1'><A/><B/></Parallel>", "Parallel any[A(), B()]"),
        (
            "<Parallel success_threshold='-2' failure_threshold='2'><A/><B/><C/></Parallel>",
            "Parallel at least 2[A(), B(), C()]",
        ),
        (
            "<Inverter><ForceSuccess><ForceFailure><A/></ForceFailure></ForceSuccess></Inverter>",
            "Invert[Always done[Always fails[A()]]]",
        ),
        ("<Repeat num_cycles='3'><A/></Repeat>", "Repeat 3 times[A()]"),
        ("<RetryUntilSuccessful num_attempts='-1'><A/></RetryUntilSuccessful>", "Retry[A()]"),
        ("<KeepRunningUntilFailure><A/></KeepRunningUntilFailure>", "Repeat[A()]"),
        ("<Timeout msec='1500'><Sleep msec='{nap}'/></Timeout>", "Timeout 1.5 s[wait nap / 1000]"),
        ("<Timeout msec='0'><A/></Timeout>", "Sequence[A()]"),
        ("<Delay delay_msec='250'><AlwaysFailure/></Delay>", "Sequence[wait 0.25 s, false?]"),
        ("<IfThenElse><Near/><A/></IfThenElse>", "Sequence[Near?, A()]"),
        ("<IfThenElse><Near/><A/><B/></IfThenElse>", "Selector[Sequence[Near?, A()], Sequence[not Near?, B()]]"),
        (
            "<WhileDoElse><Near/><A/><B/></WhileDoElse>",
            "Reactive selector[Reactive sequence[Near?, A()], Reactive sequence[not Near?, B()]]",
        ),
        (
            "<Switch2 variable='{mood}' case_1='calm' case_2='cross'><A/><B/><C/></Switch2>",
            "Reactive selector[Reactive sequence[mood == calm?, A()], Reactive sequence[mood == cross?, B()], \
             Reactive sequence[mood != calm and mood != cross?, C()]]",
        ),
        ("<Precondition if='hp &gt; 3' else='FAILURE'><A/></Precondition>", "Sequence[hp > 3?, A()]"),
        ("<Precondition if='ok' else='SUCCESS'><A/></Precondition>", "Selector[not ok?, A()]"),
        ("<Precondition if='ok' else='RUNNING'><A/></Precondition>", "Sequence[wait until ok, A()]"),
        ("<A _failureIf='x' _successIf='y'/>", "Sequence[not x?, Selector[y?, A()]]"),
        (
            "<Sequence><A _skipIf='x'/><B _while='y'/></Sequence>",
            "Sequence[Selector[x?, A()], Reactive selector[not y?, B()]]",
        ),
        (
            "<Fallback><A _skipIf='!x'/><B _while='y'/></Fallback>",
            "Selector[Sequence[x?, A()], Reactive sequence[y?, B()]]",
        ),
        ("<A _onSuccess='n+=1' _onFailure='n:=0'/>", "Sequence[Selector[A(), Always fails[n = 0]], n = n + 1]"),
    ] {
        let project = import(nodes);
        assert_eq!((outline(&project, "Main").as_str(), losses(&project)), (expected, vec![]), "{nodes}");
    }
}

#[test]
fn what_would_run_differently_stays_on_its_task_with_the_reason() {
    for (tag, reason) in [
        ("SequenceWithMemory", "starts again from its first child"),
        ("ParallelAll", "does not wait"),
        ("Parallel success_count='1'", "fails only once too few"),
        ("Parallel success_count='{n}'", "needs them all"),
        ("RoundRobin", "Wits has no RoundRobin"),
        ("Sequence _onHalted='x:=1'", "_onHalted"),
        ("Sequence _skipIf='a .. b'", "so it counts as false"),
        ("Sequence _onSuccess='a == b'", "sets nothing"),
    ] {
        let project = import(&format!("<{tag}><A/><B/></{}>", tag.split(' ').next().unwrap()));
        let lost = losses(&project);
        assert!(
            matches!(&lost[..], [one] if one.starts_with(&format!("<{tag}>: ")) && one.contains(reason)),
            "{lost:?}"
        );
        assert!(outline(&project, "Main").contains("[A(), B()]"));
    }
}

#[test]
fn the_model_says_what_is_a_condition_and_otherwise_a_guess_is_owned_up_to() {
    let tree =
        "<BehaviorTree ID='Main'><Sequence><Low/><IsOpen door='front'/><Issue/><HasKey/></Sequence></BehaviorTree>";
    let model = "<TreeNodesModel><Condition ID='Low'/><Action ID='HasKey'/></TreeNodesModel>";
    let imported = read(&format!("<root>{tree}{model}</root>")).unwrap();
    let expected = ["sense Low: flag", "sense IsOpen front: flag", "action Issue", "action HasKey"];
    assert_eq!(vocabulary(&imported.project), expected);
    assert!(
        matches!(&imported.remarks[..], [only] if only.ends_with("taken for conditions: IsOpen.")),
        "{:?}",
        imported.remarks
    );
    assert!(imported.project.vocabulary.iter().all(|entry| imported.project.is_stand_in(entry)));
}

#[test]
fn names_descriptions_and_odd_text_stay_text() {
    let project = import_all(
        "<BehaviorTree ID='Main'><Sequence name='Get&#10;in' _description='Quietly'>\
           <Action ID='wait' line='He said \"no\" \\n&#10;end'/><Condition ID='`if'/></Sequence></BehaviorTree>",
    );
    assert_eq!(outline(&project, "Main"), r#"Sequence[`wait`("He said \"no\" \\n\nend"), ```if`?]"#);
    let top = &project.graphs.ordered()[0].body.parts()[0];
    assert_eq!((project.name_of(top.id()).as_str(), top.note()), ("Get in", "Quietly"));
}
