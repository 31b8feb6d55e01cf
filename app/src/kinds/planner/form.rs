//! The forms of a planner.

use egui::{Label, RichText, Ui};
use wits_model::planner::{Goal, Mode, Operator, PlanNode, PlanNodeKind, Planner, Side};
use wits_model::{Body, Code, Edit, Entry, EntryKind, Graph, Id, Site, Slot};
use wits_sandbox::Words;

use crate::Cx;
use crate::forms::code::Holder;
use crate::forms::lists::{self, Link};
use crate::forms::parts;
use crate::session::live::{Move, Planning};
use crate::theme::{self, icon, size};
use crate::widgets::{self, ListRow, form};

const MOST_LISTED: usize = 40;

pub fn whole(ui: &mut Ui, cx: &mut Cx, graph: &Graph, stored: &Planner) {
    cx.live.and_then(|live| live.planning.as_ref()).into_iter().for_each(|it| in_mind(ui, cx, stored, it));
    let (mut planner, holder) = (stored.clone(), Holder::new(graph.id, graph.id));
    let modes = [
        (Mode::Plan, "Plans a way to a goal"),
        (Mode::LookAhead { depth: 3, score: Code::new() }, "Looks ahead for the best score"),
    ];
    parts::variant(ui, "Mode", &mut planner.mode, &modes);
    let meaning = match planner.mode {
        Mode::Plan => "It finds the cheapest steps to the most pressing goal that is not met.",
        Mode::LookAhead { .. } => "It imagines every line of steps, its own and any opponent's, and begins the best.",
    };
    form::row(ui, "", |ui| form::help(ui, meaning));
    if let Mode::LookAhead { depth, score } = &mut planner.mode {
        form::measure(ui, "Depth", depth, 1..=Planner::MOST_DEPTH, "", "steps ahead");
        holder.line(ui, cx, "Score", Slot::Score, score, "higher is better");
    }
    let [goes_on, ends] = match stored.mode {
        Mode::Plan => ["Takes up its next goal", "Ends, as done"],
        Mode::LookAhead { .. } => ["Looks ahead again", "Ends, as its step did"],
    };
    form::pick(ui, "At its end", &mut planner.once, [(false, goes_on), (true, ends)]);
    holder.line(ui, cx, "Failed step", Slot::Cooldown, &mut planner.avoid_for, "no time");
    form::row(ui, "", |ui| form::help(ui, "How long a step that has failed is left out."));
    form::section(ui, "Effort");
    form::measure(
        ui,
        "Budget",
        &mut planner.budget,
        1..=Planner::MOST_BUDGET,
        "",
        "imagined states in a tick. A search goes on in the next",
    );
    form::measure(ui, "Room", &mut planner.room, 1..=Planner::MOST_ROOM, "", "states that one search can hold");
    if planner != *stored {
        parts::put_body(cx, graph, Body::Planner(planner));
    }
    let link = |(node, goal): (&PlanNode, &Goal)| Link {
        id: node.id,
        name: node.name.clone(),
        detail: goal.priority.trim().to_owned(),
    };
    let goals: Vec<Link> = stored.goals().into_iter().map(link).collect();
    if goals.len() > 1 && stored.mode == Mode::Plan {
        form::section(ui, "Goals, with their priorities");
        lists::ranked(ui, cx, &goals);
    }
}

/// The plan with its costs, or the moves with their scores; and what stands in the way.
fn in_mind(ui: &mut Ui, cx: &mut Cx, planner: &Planner, planning: &Planning) {
    let (colors, is_planning) = (theme::colors(ui), planner.mode == Mode::Plan);
    let mut row = |ui: &mut Ui, turn: usize, lead: &str, it: &Move, (word, is_on): (&str, bool)| {
        let (name, figure) = (format!("{lead}{}", it.name), format!("{word} {}", Words::number(it.figure)));
        let row =
            ListRow::new(&name).label(format!("{name}: {figure}")).detail(&figure, is_on.then_some(colors.running));
        if ui.push_id(turn, |ui| row.selected(is_on).show(ui)).inner.clicked() {
            cx.point_out(it.operator);
        }
    };
    ui.scope(|ui| {
        if is_planning && !planning.steps.is_empty() {
            let goal = planning.goal.and_then(|goal| planner.nodes.get(goal)).map_or("", |goal| &goal.name);
            let cost = Words::number(planning.steps.iter().map(|step| step.figure).sum());
            form::section(ui, &format!("Its plan for {goal} costs {cost}"));
            ui.spacing_mut().item_spacing.y = 0.0;
            for (turn, step) in planning.steps.iter().enumerate().take(MOST_LISTED) {
                let lead =
                    if turn < planning.current { format!("{}  ", icon::CHECK) } else { format!("{}  ", turn + 1) };
                row(ui, turn, &lead, step, ("costs", turn == planning.current));
            }
        } else if !planning.scores.is_empty() {
            form::section(ui, "The moves that it weighed");
            ui.spacing_mut().item_spacing.y = 0.0;
            for (turn, scored) in planning.scores.iter().enumerate().take(MOST_LISTED) {
                let is_chosen = planning.steps.first().is_some_and(|step| step.name == scored.name);
                row(
                    ui,
                    turn,
                    "",
                    scored,
                    (if planner.has_opponent() && !is_chosen { "at most" } else { "scores" }, is_chosen),
                );
            }
        } else if planning.troubles.first() != Some(&planning.summary.0) {
            form::row(ui, "Now", |ui| form::help(ui, &planning.summary.0));
        }
    });
    for trouble in planning.troubles.iter().take(MOST_LISTED) {
        ui.add(Label::new(RichText::new(trouble).color(colors.error)).wrap());
    }
    ui.separator();
}

pub fn node(ui: &mut Ui, cx: &mut Cx, graph: &Graph, planner: &Planner, stored: &PlanNode) {
    let (mut node, holder, is_planning) =
        (stored.clone(), Holder::new(graph.id, stored.id), planner.mode == Mode::Plan);
    let noun = if stored.goal().is_none() {
        "operator"
    } else if is_planning {
        "goal"
    } else {
        "ending"
    };
    parts::header(ui, cx, stored.id, noun, Some(&mut node.name));
    match &mut node.kind {
        PlanNodeKind::Operator(it) => operator(ui, cx, holder, it, is_planning),
        PlanNodeKind::Goal(it) => goal(ui, cx, holder, it, is_planning),
    }
    links(ui, cx, graph, planner, stored.id);
    parts::note(ui, cx, stored.id, &mut node.note);
    parts::put(cx, graph.id, stored, node);
}

fn operator(ui: &mut Ui, cx: &mut Cx, holder: Holder, operator: &mut Operator, is_planning: bool) {
    if !is_planning || operator.side == Side::Opponent {
        form::pick(
            ui,
            "Whose",
            &mut operator.side,
            [(Side::Own, "Its own"), (Side::Opponent, "The opponent's, only imagined")],
        );
    }
    holder.line(ui, cx, "Needs", Slot::Condition, &mut operator.needs, "nothing");
    holder.steps(
        ui,
        cx,
        "Effects",
        Slot::Effects,
        &mut operator.effects,
        "What it brings about, such as has_gun = true",
    );
    form::help(ui, "Once its activity is done, memory is really set. A sense is only expected to change.");
    stand_ins(ui, cx, holder);
    holder.line(ui, cx, "Cost", Slot::Cost, &mut operator.cost, if is_planning { "1" } else { "0" });
    holder.line(ui, cx, "For each", Slot::Each, &mut operator.each, "a memory that holds a choice");
    form::row(ui, "", |ui| form::help(ui, "It is then tried once with each option, as in going to any room."));
    if operator.side == Side::Own || !operator.activity.is_empty() {
        holder.activity(ui, cx, &mut operator.activity);
    }
}

/// An effect on a stand-in sense never comes true in the sandbox, so the step is taken again and again.
fn stand_ins(ui: &mut Ui, cx: &mut Cx, holder: Holder) {
    let site = Site { graph: holder.graph, item: holder.item, slot: Slot::Effects };
    for (sense, variable) in cx.analysis.stand_ins_set(cx.project, site) {
        let text = format!("{} Nothing in the sandbox changes the sense {}.", icon::WARNING, sense.name);
        ui.add(Label::new(RichText::new(text).size(size::SMALL).color(theme::colors(ui).warning)).wrap());
        let label = format!("Make {} a memory", sense.name);
        if widgets::chip(ui, &label).clicked() {
            cx.change(label, [Edit::PutEntry(Entry { kind: EntryKind::Memory(variable.clone()), ..sense.clone() })]);
        }
    }
}

fn goal(ui: &mut Ui, cx: &mut Cx, holder: Holder, goal: &mut Goal, is_planning: bool) {
    let [wants, priority] = if is_planning { ["Wants", "Priority"] } else { ["When", "Scores"] };
    holder.line(ui, cx, wants, Slot::Condition, &mut goal.condition, "such as not sees_enemy");
    if is_planning || !goal.wanted.trim().is_empty() {
        holder.line(ui, cx, "While", Slot::Wanted, &mut goal.wanted, "always");
    }
    holder.line(ui, cx, priority, Slot::Priority, &mut goal.priority, "0");
    let meaning = match is_planning {
        true => "Of the goals that are not met, the highest that has a plan is pursued.",
        false => "A line ends here. Above 0 is a win, and below 0 a loss.",
    };
    form::row(ui, "", |ui| form::help(ui, meaning));
}

/// What the lines on the canvas say, as lists.
fn links(ui: &mut Ui, cx: &mut Cx, graph: &Graph, planner: &Planner, node: Id) {
    let supplies = planner.supplies_by(cx.analysis, graph);
    for (title, is_served) in [("Served by", true), ("Serves", false)] {
        let links = supplies.links.iter().filter(|link| node == if is_served { link.to } else { link.from });
        ui.scope(|ui| {
            for (turn, link) in links.take(MOST_LISTED).enumerate() {
                if turn == 0 {
                    form::section(ui, title);
                    ui.spacing_mut().item_spacing.y = 0.0;
                }
                let other = if is_served { link.from } else { link.to };
                let clause =
                    supplies.clauses.get(&link.to).and_then(|it| it.get(link.clause)).map_or("", |it| &it.text);
                let name = graph.title(other).unwrap_or_default();
                let row = ListRow::new(&name).label(format!("{title} {name}: {clause}")).detail(clause, None);
                if ui.push_id((title, turn), |ui| row.show(ui)).inner.clicked() {
                    cx.reveal(other);
                }
            }
        });
    }
}
