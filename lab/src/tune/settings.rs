//! The edits that keep tuned settings and chance weights as a variant.

use wits_debugger::Version;
use wits_model::experiment::{Experiment, Knob};
use wits_model::scene::{Driver, Nature, PLAYER, Scene};
use wits_model::testing::Venue;
use wits_model::{
    Analysis, Edit, Entry, EntryKind, Id, Namespace, Project, Range, Site, Slot, Variable, Variant, VariantValue,
    unused_name,
};
use wits_runtime::Program;

use crate::LabError;
use crate::progress::refuse;

/// A knob, as the setting that it is or becomes.
#[derive(Clone, Debug, PartialEq)]
pub struct Dial {
    pub title: String,
    pub setting: Id,
    pub range: Range,
    /// What those who are tuned have now.
    pub was: f32,
}

pub(super) struct Settings {
    pub dials: Vec<Dial>,
    /// All but the variant's.
    edits: Vec<Edit>,
    variant: Variant,
}

impl Settings {
    /// A variant that already has the name is replaced.
    pub fn new(project: &Project, experiment: &Experiment, name: &str) -> Result<Self, LabError> {
        if name.trim().is_empty() {
            return refuse("The variant needs a name.");
        }
        let (mut edits, mut dials, mut lifted) = (Vec::new(), Vec::<Dial>::new(), project.clone());
        let mut relinked = experiment.clone();
        for knob in &mut relinked.tuning.knobs {
            let mut dial = dial(project, knob)?;
            if experiment.tuning.knobs.iter().filter(|it| it.of == knob.of).count() > 1 {
                return refuse(format!("{} is marked twice. Take one out.", dial.title));
            }
            if let Some(graph) = project.graph_of(knob.of) {
                let lift = lift(&lifted, graph.id, knob.of, &mut dial);
                lifted = lifted.edited(lift.clone())?;
                edits.extend(lift);
            }
            knob.of = dial.setting;
            dials.push(dial);
        }
        edits.extend((relinked != *experiment).then_some(Edit::PutExperiment(relinked)));

        let mut scene = project.scenes.get(experiment.scene).cloned().expect("it has no fault");
        let wearers = wearers(&lifted, experiment, &scene, &dials)?;
        let namesake = project.variants.iter().find(|it| it.name == name.trim());
        let id = Id::derived(
            format!("{} tuned as {name} after {:?}", experiment.id, project.variants.next_order()).as_bytes(),
        );
        let mut variant =
            namesake.cloned().unwrap_or(Variant { id, ..Variant::new(name.trim(), project.variants.next_order()) });
        variant.values = worn(project, &scene, &wearers)?.map(|it| it.values.clone()).unwrap_or_default();
        for dial in &mut dials {
            let own = scene.agents.get(wearers[0]).and_then(|it| it.values.get(&dial.setting).copied());
            dial.was = own.unwrap_or(match variant.values.get(&dial.setting) {
                Some(VariantValue::Number(number)) => *number,
                Some(VariantValue::Between(range)) => range.min.midpoint(range.max),
                _ => dial.was,
            });
        }
        for who in wearers {
            scene.player.iter_mut().filter(|_| who == PLAYER).for_each(|player| player.variant = Some(variant.id));
            if let Some(mut kind) = project.kinds.get(who).cloned()
                && let Nature::Body(physique) = &mut kind.nature
            {
                physique.variant = Some(variant.id);
                edits.push(Edit::PutKind(kind));
            } else if let Some(agent) = scene.agents.get_mut(who) {
                agent.variant = Some(variant.id);
                agent.values.retain(|setting, _| dials.iter().all(|dial| dial.setting != *setting));
            }
        }
        edits.push(Edit::PutScene(scene));
        Ok(Self { dials, edits, variant })
    }

    pub fn variant(&self) -> Id {
        self.variant.id
    }

    /// `values` has one for each dial.
    pub fn edits(&self, values: &[f32]) -> Vec<Edit> {
        let mut variant = self.variant.clone();
        variant
            .values
            .extend(self.dials.iter().zip(values).map(|(dial, it)| (dial.setting, VariantValue::Number(*it))));
        self.edits.iter().cloned().chain([Edit::PutVariant(variant)]).collect()
    }
}

fn dial(project: &Project, knob: &Knob) -> Result<Dial, LabError> {
    let (title, was) = (knob.title(project), knob.value(project).expect("the experiment has no fault"));
    let allowed = match project.vocabulary.get(knob.of).and_then(|it| it.kind.variable()) {
        Some(Variable::Number { range, .. }) => range.unwrap_or(Range { min: f32::MIN, max: f32::MAX }),
        _ => Range { min: 0.0, max: f32::MAX },
    };
    let range = Range { min: knob.range.min.max(allowed.min), max: knob.range.max.min(allowed.max) };
    if range.min < range.max && (range.max - range.min).is_finite() {
        return Ok(Dial { title, setting: knob.of, range, was });
    }
    let Range { min, max } = knob.range;
    refuse(format!("{title} has no room to move from {min} to {max}. Give it a range, within any that it has itself."))
}

/// A variant holds only settings, so a weight becomes one, which starts at the number that the weight was.
fn lift(project: &Project, graph: Id, link: Id, dial: &mut Dial) -> Vec<Edit> {
    let target = project.part(link).and_then(|it| it.ends()?.last().copied()).map(|it| project.name_of(it));
    let words = target.unwrap_or_default().to_lowercase();
    let words = words.split(|it: char| !it.is_alphanumeric()).filter(|word| word.starts_with(char::is_alphabetic));
    let wanted = words.take(3).chain(["weight"]).collect::<Vec<_>>().join("_");
    let name = unused_name(&wanted, |name| project.taken_names().any(|it| it == (Namespace::Value, name)));
    dial.setting = Id::derived(format!("{name} of {link}").as_bytes());
    let range = Some(Range { min: dial.range.min.min(dial.was), max: dial.range.max.max(dial.was) });
    let kind = EntryKind::Setting(Variable::Number { default: dial.was, unit: String::new(), range });
    let entry = Entry::new(&name, project.vocabulary.next_order(), kind);
    let entry = Entry { id: dial.setting, description: format!("The {}.", dial.title), ..entry };
    let code = wits_model::language::quote(&name).into();
    vec![Edit::PutEntry(entry), Edit::SetCode { site: Site::new(graph, link, Slot::Weight), code }]
}

pub(super) fn loaded(project: &Project, scene: &Scene) -> Result<Program, LabError> {
    let export = Version::export(project, &Analysis::of(project), Venue::Scene(scene.id))?;
    Program::load(&export).map_err(|error| LabError::Refused(error.to_string()))
}

/// The agents, the kinds of those that are spawned, and a stand-in player; each with its brain.
pub(super) fn thinkers(project: &Project, experiment: &Experiment, scene: &Scene) -> impl Iterator<Item = (Id, Id)> {
    let driver = experiment.driver.or(scene.player.as_ref().and_then(|it| it.driver));
    let agents = scene.agents.ordered().into_iter().filter_map(|agent| Some((agent.id, agent.brain?)));
    let agents =
        agents.chain(project.spawned_kinds().into_iter().filter_map(|it| Some((it.id, it.physique()?.brain?))));
    agents.chain(driver.and_then(|it| if let Driver::Brain(it) = it { Some((PLAYER, it)) } else { None }))
}

/// The agents, and the kinds of those that are spawned, who are to get the variant. There is at least one.
fn wearers(project: &Project, experiment: &Experiment, scene: &Scene, dials: &[Dial]) -> Result<Vec<Id>, LabError> {
    let (program, thinkers) = (loaded(project, scene)?, thinkers(project, experiment, scene));
    let meant = thinkers.filter(|(who, _)| experiment.tuning.who.map_or(*who != PLAYER, |it| it == *who));
    let meant: Vec<_> = meant.filter_map(|(who, brain)| Some((who, program.brain_by_id(brain.to_bits())?))).collect();
    let reads = |brain: &wits_runtime::Brain, dial: &Dial| {
        program.value_by_id(dial.setting.to_bits()).is_some_and(|key| brain.uses(key))
    };
    if let Some(idle) = dials.iter().find(|dial| !meant.iter().any(|(_, brain)| reads(brain, dial))) {
        let cause = format!("Nobody who is tuned in {} has a brain that reads {}.", scene.name, idle.title);
        return refuse(format!("{cause} Take it out, or tune someone else."));
    }
    Ok(meant.iter().filter(|(_, brain)| dials.iter().any(|dial| reads(brain, dial))).map(|(who, _)| *who).collect())
}

/// The variant that they all have now, which the new one starts from.
fn worn<'a>(project: &'a Project, scene: &Scene, wearers: &[Id]) -> Result<Option<&'a Variant>, LabError> {
    let of = |who: &Id| match (scene.agents.get(*who), project.kinds.get(*who)) {
        (Some(agent), _) => agent.variant,
        (_, Some(kind)) => kind.physique()?.variant,
        _ => scene.player.as_ref()?.variant,
    };
    let name = |who: &Id| Venue::Scene(scene.id).agent_name(project, *who).unwrap_or_else(|| project.name_of(*who));
    match wearers.iter().find(|who| of(who) != of(&wearers[0])) {
        Some(other) => {
            refuse(format!("{} and {} have different variants. Choose whom to tune.", name(&wearers[0]), name(other)))
        }
        None => Ok(of(&wearers[0]).and_then(|variant| project.variants.get(variant))),
    }
}
