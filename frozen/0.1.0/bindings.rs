// @generated Wits bindings for Rust. Do not edit: export them again instead.

#[allow(unused_imports)]
pub use self::generated::*;

#[rustfmt::skip]
// A game need not use all of this, and the names are the designer's.
#[allow(dead_code, unused_imports, clippy::disallowed_names, clippy::enum_variant_names)]
#[allow(clippy::large_enum_variant, clippy::too_many_arguments, clippy::upper_case_acronyms, clippy::pedantic)]
mod generated {
    pub use wits_runtime::bind::Lasting;
    use wits_runtime::bind::{BindError, Binding, Kind, Writable};
    use wits_runtime::{Agent, Brain, Home, InputError, Outcome, Output, Program, Ticket, Value};

    /// The vocabulary of one loaded export. Make another after a hot reload.
    #[derive(Clone, Debug)]
    pub struct Bindings(Binding);

    impl Bindings {
        /// Checks that the export still has all that is named here. It may be stripped.
        pub fn new(program: &Program) -> Result<Self, BindError> {
            Binding::new(program, CONTRACT).map(Self)
        }

        /// What the last tick asked of the game, in the order to carry it out.
        pub fn commands<'a>(&'a self, output: &'a Output) -> impl Iterator<Item = Command<'a>> + 'a {
            output.commands().map(move |command| self.known(command).unwrap_or(Command::Unknown(command)))
        }

        /// The brain Everything.
        pub fn brain_everything(&self) -> &Brain {
            &self.0.brains()[0]
        }

        /// The brain Roamer.
        pub fn brain_roamer(&self) -> &Brain {
            &self.0.brains()[1]
        }

        /// The brain Director.
        pub fn brain_director(&self) -> &Brain {
            &self.0.brains()[2]
        }

        /// The sense sees_enemy.
        pub fn get_sees_enemy(&self, agent: &Agent<impl Home>) -> Result<bool, InputError> {
            Ok(self.0.get(agent, 0)?.as_flag().unwrap_or_default())
        }

        /// The sense sees_enemy.
        pub fn set_sees_enemy(&self, agent: &mut Agent<impl Writable>, value: bool) -> Result<(), InputError> {
            self.0.set(agent, 0, Value::Flag(value))
        }

        /// Whether this is worth working out for that brain's agents.
        pub fn uses_sees_enemy(&self, brain: &Brain) -> bool {
            self.0.uses(brain, Kind::Value, 0)
        }

        /// The sense sound.
        pub fn get_sound(&self, agent: &Agent<impl Home>) -> Result<bool, InputError> {
            Ok(self.0.get(agent, 1)?.as_flag().unwrap_or_default())
        }

        /// The sense sound.
        pub fn set_sound(&self, agent: &mut Agent<impl Writable>, value: bool) -> Result<(), InputError> {
            self.0.set(agent, 1, Value::Flag(value))
        }

        /// Whether this is worth working out for that brain's agents.
        pub fn uses_sound(&self, brain: &Brain) -> bool {
            self.0.uses(brain, Kind::Value, 1)
        }

        /// The sense dead.
        pub fn get_dead(&self, agent: &Agent<impl Home>) -> Result<bool, InputError> {
            Ok(self.0.get(agent, 2)?.as_flag().unwrap_or_default())
        }

        /// The sense dead.
        pub fn set_dead(&self, agent: &mut Agent<impl Writable>, value: bool) -> Result<(), InputError> {
            self.0.set(agent, 2, Value::Flag(value))
        }

        /// Whether this is worth working out for that brain's agents.
        pub fn uses_dead(&self, brain: &Brain) -> bool {
            self.0.uses(brain, Kind::Value, 2)
        }

        /// The sense locked.
        pub fn get_locked(&self, agent: &Agent<impl Home>) -> Result<bool, InputError> {
            Ok(self.0.get(agent, 3)?.as_flag().unwrap_or_default())
        }

        /// The sense locked.
        pub fn set_locked(&self, agent: &mut Agent<impl Writable>, value: bool) -> Result<(), InputError> {
            self.0.set(agent, 3, Value::Flag(value))
        }

        /// Whether this is worth working out for that brain's agents.
        pub fn uses_locked(&self, brain: &Brain) -> bool {
            self.0.uses(brain, Kind::Value, 3)
        }

        /// The sense health.
        pub fn get_health(&self, agent: &Agent<impl Home>) -> Result<f32, InputError> {
            Ok(self.0.get(agent, 4)?.as_number().unwrap_or_default())
        }

        /// The sense health.
        pub fn set_health(&self, agent: &mut Agent<impl Writable>, value: f32) -> Result<(), InputError> {
            self.0.set(agent, 4, Value::Number(value))
        }

        /// Whether this is worth working out for that brain's agents.
        pub fn uses_health(&self, brain: &Brain) -> bool {
            self.0.uses(brain, Kind::Value, 4)
        }

        /// The sense enemy_distance, in m.
        pub fn get_enemy_distance(&self, agent: &Agent<impl Home>) -> Result<f32, InputError> {
            Ok(self.0.get(agent, 5)?.as_number().unwrap_or_default())
        }

        /// The sense enemy_distance, in m.
        pub fn set_enemy_distance(&self, agent: &mut Agent<impl Writable>, value: f32) -> Result<(), InputError> {
            self.0.set(agent, 5, Value::Number(value))
        }

        /// Whether this is worth working out for that brain's agents.
        pub fn uses_enemy_distance(&self, brain: &Brain) -> bool {
            self.0.uses(brain, Kind::Value, 5)
        }

        /// The sense hunger.
        pub fn get_hunger(&self, agent: &Agent<impl Home>) -> Result<f32, InputError> {
            Ok(self.0.get(agent, 6)?.as_number().unwrap_or_default())
        }

        /// The sense hunger.
        pub fn set_hunger(&self, agent: &mut Agent<impl Writable>, value: f32) -> Result<(), InputError> {
            self.0.set(agent, 6, Value::Number(value))
        }

        /// Whether this is worth working out for that brain's agents.
        pub fn uses_hunger(&self, brain: &Brain) -> bool {
            self.0.uses(brain, Kind::Value, 6)
        }

        /// The sense enemy.
        pub fn get_enemy(&self, agent: &Agent<impl Home>) -> Result<Option<u64>, InputError> {
            Ok(self.0.get(agent, 7)?.as_entity())
        }

        /// The sense enemy.
        pub fn set_enemy(&self, agent: &mut Agent<impl Writable>, value: Option<u64>) -> Result<(), InputError> {
            self.0.set(agent, 7, Value::Entity(value))
        }

        /// Whether this is worth working out for that brain's agents.
        pub fn uses_enemy(&self, brain: &Brain) -> bool {
            self.0.uses(brain, Kind::Value, 7)
        }

        /// The sense weather.
        pub fn get_weather(&self, agent: &Agent<impl Home>) -> Result<Option<Sky>, InputError> {
            Ok(self.0.get(agent, 8)?.as_choice().and_then(|it| Sky::ALL.get(it as usize)).copied())
        }

        /// The sense weather.
        pub fn set_weather(&self, agent: &mut Agent<impl Writable>, value: Sky) -> Result<(), InputError> {
            self.0.set(agent, 8, Value::Choice(value as u32))
        }

        /// Whether this is worth working out for that brain's agents.
        pub fn uses_weather(&self, brain: &Brain) -> bool {
            self.0.uses(brain, Kind::Value, 8)
        }

        /// The sense position.
        pub fn get_position(&self, agent: &Agent<impl Home>) -> Result<[f32; 3], InputError> {
            Ok(self.0.get(agent, 9)?.as_point().unwrap_or_default())
        }

        /// The sense position.
        pub fn set_position(&self, agent: &mut Agent<impl Writable>, value: [f32; 3]) -> Result<(), InputError> {
            self.0.set(agent, 9, Value::Point(value))
        }

        /// Whether this is worth working out for that brain's agents.
        pub fn uses_position(&self, brain: &Brain) -> bool {
            self.0.uses(brain, Kind::Value, 9)
        }

        /// The sense home.
        pub fn get_home(&self, agent: &Agent<impl Home>) -> Result<[f32; 3], InputError> {
            Ok(self.0.get(agent, 10)?.as_point().unwrap_or_default())
        }

        /// The sense home.
        pub fn set_home(&self, agent: &mut Agent<impl Writable>, value: [f32; 3]) -> Result<(), InputError> {
            self.0.set(agent, 10, Value::Point(value))
        }

        /// Whether this is worth working out for that brain's agents.
        pub fn uses_home(&self, brain: &Brain) -> bool {
            self.0.uses(brain, Kind::Value, 10)
        }

        /// The sense enemy_position.
        pub fn get_enemy_position(&self, agent: &Agent<impl Home>) -> Result<[f32; 3], InputError> {
            Ok(self.0.get(agent, 11)?.as_point().unwrap_or_default())
        }

        /// The sense enemy_position.
        pub fn set_enemy_position(&self, agent: &mut Agent<impl Writable>, value: [f32; 3]) -> Result<(), InputError> {
            self.0.set(agent, 11, Value::Point(value))
        }

        /// Whether this is worth working out for that brain's agents.
        pub fn uses_enemy_position(&self, brain: &Brain) -> bool {
            self.0.uses(brain, Kind::Value, 11)
        }

        /// The sense noise_position.
        pub fn get_noise_position(&self, agent: &Agent<impl Home>) -> Result<[f32; 3], InputError> {
            Ok(self.0.get(agent, 12)?.as_point().unwrap_or_default())
        }

        /// The sense noise_position.
        pub fn set_noise_position(&self, agent: &mut Agent<impl Writable>, value: [f32; 3]) -> Result<(), InputError> {
            self.0.set(agent, 12, Value::Point(value))
        }

        /// Whether this is worth working out for that brain's agents.
        pub fn uses_noise_position(&self, brain: &Brain) -> bool {
            self.0.uses(brain, Kind::Value, 12)
        }

        /// The sense crate_distance.
        pub fn get_crate_distance(&self, agent: &Agent<impl Home>) -> Result<f32, InputError> {
            Ok(self.0.get(agent, 13)?.as_number().unwrap_or_default())
        }

        /// The sense crate_distance.
        pub fn set_crate_distance(&self, agent: &mut Agent<impl Writable>, value: f32) -> Result<(), InputError> {
            self.0.set(agent, 13, Value::Number(value))
        }

        /// Whether this is worth working out for that brain's agents.
        pub fn uses_crate_distance(&self, brain: &Brain) -> bool {
            self.0.uses(brain, Kind::Value, 13)
        }

        /// The memory tries.
        pub fn get_tries(&self, agent: &Agent<impl Home>) -> Result<f32, InputError> {
            Ok(self.0.get(agent, 14)?.as_number().unwrap_or_default())
        }

        /// The memory tries.
        pub fn set_tries(&self, agent: &mut Agent<impl Writable>, value: f32) -> Result<(), InputError> {
            self.0.set(agent, 14, Value::Number(value))
        }

        /// The memory heat.
        pub fn get_heat(&self, agent: &Agent<impl Home>) -> Result<f32, InputError> {
            Ok(self.0.get(agent, 15)?.as_number().unwrap_or_default())
        }

        /// The memory heat.
        pub fn set_heat(&self, agent: &mut Agent<impl Writable>, value: f32) -> Result<(), InputError> {
            self.0.set(agent, 15, Value::Number(value))
        }

        /// The memory aggression.
        pub fn get_aggression(&self, agent: &Agent<impl Home>) -> Result<f32, InputError> {
            Ok(self.0.get(agent, 16)?.as_number().unwrap_or_default())
        }

        /// The memory aggression.
        pub fn set_aggression(&self, agent: &mut Agent<impl Writable>, value: f32) -> Result<(), InputError> {
            self.0.set(agent, 16, Value::Number(value))
        }

        /// The memory stock.
        pub fn get_stock(&self, agent: &Agent<impl Home>) -> Result<f32, InputError> {
            Ok(self.0.get(agent, 17)?.as_number().unwrap_or_default())
        }

        /// The memory stock.
        pub fn set_stock(&self, agent: &mut Agent<impl Writable>, value: f32) -> Result<(), InputError> {
            self.0.set(agent, 17, Value::Number(value))
        }

        /// The memory sticks.
        pub fn get_sticks(&self, agent: &Agent<impl Home>) -> Result<f32, InputError> {
            Ok(self.0.get(agent, 18)?.as_number().unwrap_or_default())
        }

        /// The memory sticks.
        pub fn set_sticks(&self, agent: &mut Agent<impl Writable>, value: f32) -> Result<(), InputError> {
            self.0.set(agent, 18, Value::Number(value))
        }

        /// The memory lowest_yet.
        pub fn get_lowest_yet(&self, agent: &Agent<impl Home>) -> Result<f32, InputError> {
            Ok(self.0.get(agent, 19)?.as_number().unwrap_or_default())
        }

        /// The memory lowest_yet.
        pub fn set_lowest_yet(&self, agent: &mut Agent<impl Writable>, value: f32) -> Result<(), InputError> {
            self.0.set(agent, 19, Value::Number(value))
        }

        /// The memory highest_yet.
        pub fn get_highest_yet(&self, agent: &Agent<impl Home>) -> Result<f32, InputError> {
            Ok(self.0.get(agent, 20)?.as_number().unwrap_or_default())
        }

        /// The memory highest_yet.
        pub fn set_highest_yet(&self, agent: &mut Agent<impl Writable>, value: f32) -> Result<(), InputError> {
            self.0.set(agent, 20, Value::Number(value))
        }

        /// The memory armed.
        pub fn get_armed(&self, agent: &Agent<impl Home>) -> Result<bool, InputError> {
            Ok(self.0.get(agent, 21)?.as_flag().unwrap_or_default())
        }

        /// The memory armed.
        pub fn set_armed(&self, agent: &mut Agent<impl Writable>, value: bool) -> Result<(), InputError> {
            self.0.set(agent, 21, Value::Flag(value))
        }

        /// The memory fed.
        pub fn get_fed(&self, agent: &Agent<impl Home>) -> Result<bool, InputError> {
            Ok(self.0.get(agent, 22)?.as_flag().unwrap_or_default())
        }

        /// The memory fed.
        pub fn set_fed(&self, agent: &mut Agent<impl Writable>, value: bool) -> Result<(), InputError> {
            self.0.set(agent, 22, Value::Flag(value))
        }

        /// The memory target.
        pub fn get_target(&self, agent: &Agent<impl Home>) -> Result<Option<u64>, InputError> {
            Ok(self.0.get(agent, 23)?.as_entity())
        }

        /// The memory target.
        pub fn set_target(&self, agent: &mut Agent<impl Writable>, value: Option<u64>) -> Result<(), InputError> {
            self.0.set(agent, 23, Value::Entity(value))
        }

        /// The memory cover.
        pub fn get_cover(&self, agent: &Agent<impl Home>) -> Result<[f32; 3], InputError> {
            Ok(self.0.get(agent, 24)?.as_point().unwrap_or_default())
        }

        /// The memory cover.
        pub fn set_cover(&self, agent: &mut Agent<impl Writable>, value: [f32; 3]) -> Result<(), InputError> {
            self.0.set(agent, 24, Value::Point(value))
        }

        /// The memory spot.
        pub fn get_spot(&self, agent: &Agent<impl Home>) -> Result<[f32; 3], InputError> {
            Ok(self.0.get(agent, 25)?.as_point().unwrap_or_default())
        }

        /// The memory spot.
        pub fn set_spot(&self, agent: &mut Agent<impl Writable>, value: [f32; 3]) -> Result<(), InputError> {
            self.0.set(agent, 25, Value::Point(value))
        }

        /// The memory wish.
        pub fn get_wish(&self, agent: &Agent<impl Home>) -> Result<Option<Sky>, InputError> {
            Ok(self.0.get(agent, 26)?.as_choice().and_then(|it| Sky::ALL.get(it as usize)).copied())
        }

        /// The memory wish.
        pub fn set_wish(&self, agent: &mut Agent<impl Writable>, value: Sky) -> Result<(), InputError> {
            self.0.set(agent, 26, Value::Choice(value as u32))
        }

        /// The setting alarm.
        pub fn get_alarm(&self, agent: &Agent<impl Home>) -> Result<f32, InputError> {
            Ok(self.0.get(agent, 27)?.as_number().unwrap_or_default())
        }

        /// The setting alarm.
        pub fn set_alarm(&self, agent: &mut Agent<impl Writable>, value: f32) -> Result<(), InputError> {
            self.0.set(agent, 27, Value::Number(value))
        }

        /// The setting bold.
        pub fn get_bold(&self, agent: &Agent<impl Home>) -> Result<bool, InputError> {
            Ok(self.0.get(agent, 28)?.as_flag().unwrap_or_default())
        }

        /// The setting bold.
        pub fn set_bold(&self, agent: &mut Agent<impl Writable>, value: bool) -> Result<(), InputError> {
            self.0.set(agent, 28, Value::Flag(value))
        }

        /// The setting liking.
        pub fn get_liking(&self, agent: &Agent<impl Home>) -> Result<Option<Sky>, InputError> {
            Ok(self.0.get(agent, 29)?.as_choice().and_then(|it| Sky::ALL.get(it as usize)).copied())
        }

        /// The setting liking.
        pub fn set_liking(&self, agent: &mut Agent<impl Writable>, value: Sky) -> Result<(), InputError> {
            self.0.set(agent, 29, Value::Choice(value as u32))
        }

        /// The setting post.
        pub fn get_post(&self, agent: &Agent<impl Home>) -> Result<[f32; 3], InputError> {
            Ok(self.0.get(agent, 30)?.as_point().unwrap_or_default())
        }

        /// The setting post.
        pub fn set_post(&self, agent: &mut Agent<impl Writable>, value: [f32; 3]) -> Result<(), InputError> {
            self.0.set(agent, 30, Value::Point(value))
        }

        /// The fact uneasy.
        pub fn get_uneasy(&self, agent: &Agent<impl Home>) -> Result<bool, InputError> {
            Ok(self.0.get(agent, 31)?.as_flag().unwrap_or_default())
        }

        /// The list piles, of at most 4 records.
        pub fn set_piles(&self, agent: &mut Agent<impl Writable>, records: &[PilesRecord]) -> Result<(), InputError> {
            self.0.set_list(agent, 0, records.iter().flat_map(|it| [Value::Entity(it.thing), Value::Number(it.distance), Value::Number(it.amount), Value::Flag(it.free), Value::Point(it.at)]))
        }

        /// Whether this is worth working out for that brain's agents.
        pub fn uses_piles(&self, brain: &Brain) -> bool {
            self.0.uses(brain, Kind::List, 0)
        }

        /// The event noise.
        pub fn post_noise(&self, agent: &mut Agent<impl Writable>, noise_position: [f32; 3]) -> Result<(), InputError> {
            self.0.post(agent, 0, &[Value::Point(noise_position)])
        }

        /// The event hit.
        pub fn post_hit(&self, agent: &mut Agent<impl Writable>) -> Result<(), InputError> {
            self.0.post(agent, 1, &[])
        }

        /// The event hit.hard.
        pub fn post_hit_hard(&self, agent: &mut Agent<impl Writable>) -> Result<(), InputError> {
            self.0.post(agent, 2, &[])
        }

        /// The event bell.
        pub fn post_bell(&self, agent: &mut Agent<impl Writable>) -> Result<(), InputError> {
            self.0.post(agent, 3, &[])
        }

        /// The event again.
        pub fn post_again(&self, agent: &mut Agent<impl Writable>) -> Result<(), InputError> {
            self.0.post(agent, 4, &[])
        }

        /// The lasting action patrol.
        pub fn report_patrol(&self, agent: &mut Agent<impl Writable>, ticket: Ticket, outcome: Outcome) -> Result<(), InputError> {
            self.0.report(agent, Some(0), ticket, outcome, &[])
        }

        /// The lasting action look_around.
        pub fn report_look_around(&self, agent: &mut Agent<impl Writable>, ticket: Ticket, outcome: Outcome) -> Result<(), InputError> {
            self.0.report(agent, Some(1), ticket, outcome, &[])
        }

        /// The lasting action chase.
        pub fn report_chase(&self, agent: &mut Agent<impl Writable>, ticket: Ticket, outcome: Outcome) -> Result<(), InputError> {
            self.0.report(agent, Some(2), ticket, outcome, &[])
        }

        /// The lasting action flee.
        pub fn report_flee(&self, agent: &mut Agent<impl Writable>, ticket: Ticket, outcome: Outcome) -> Result<(), InputError> {
            self.0.report(agent, Some(3), ticket, outcome, &[])
        }

        /// The lasting action aim.
        pub fn report_aim(&self, agent: &mut Agent<impl Writable>, ticket: Ticket, outcome: Outcome) -> Result<(), InputError> {
            self.0.report(agent, Some(4), ticket, outcome, &[])
        }

        /// The lasting action wander.
        pub fn report_wander(&self, agent: &mut Agent<impl Writable>, ticket: Ticket, outcome: Outcome) -> Result<(), InputError> {
            self.0.report(agent, Some(5), ticket, outcome, &[])
        }

        /// The lasting action reload.
        pub fn report_reload(&self, agent: &mut Agent<impl Writable>, ticket: Ticket, outcome: Outcome) -> Result<(), InputError> {
            self.0.report(agent, Some(6), ticket, outcome, &[])
        }

        /// The lasting action pray.
        pub fn report_pray(&self, agent: &mut Agent<impl Writable>, ticket: Ticket, outcome: Outcome) -> Result<(), InputError> {
            self.0.report(agent, Some(7), ticket, outcome, &[])
        }

        /// The lasting action juggle.
        pub fn report_juggle(&self, agent: &mut Agent<impl Writable>, ticket: Ticket, outcome: Outcome) -> Result<(), InputError> {
            self.0.report(agent, Some(8), ticket, outcome, &[])
        }

        /// The lasting action sulk.
        pub fn report_sulk(&self, agent: &mut Agent<impl Writable>, ticket: Ticket, outcome: Outcome) -> Result<(), InputError> {
            self.0.report(agent, Some(9), ticket, outcome, &[])
        }

        /// The lasting action move_to.
        pub fn report_move_to(&self, agent: &mut Agent<impl Writable>, ticket: Ticket, outcome: Outcome) -> Result<(), InputError> {
            self.0.report(agent, Some(10), ticket, outcome, &[])
        }

        /// The lasting action go_to.
        pub fn report_go_to(&self, agent: &mut Agent<impl Writable>, ticket: Ticket, outcome: Outcome) -> Result<(), InputError> {
            self.0.report(agent, Some(11), ticket, outcome, &[])
        }

        /// The lasting action find_cover.
        pub fn report_find_cover(&self, agent: &mut Agent<impl Writable>, ticket: Ticket, outcome: Outcome, cover: [f32; 3]) -> Result<(), InputError> {
            self.0.report(agent, Some(12), ticket, outcome, &[Value::Point(cover)])
        }

        /// Gives an agent a variant's settings, or with `None` the designer's own.
        pub fn apply_variant(&self, agent: &mut Agent<impl Writable>, variant: Option<VariantName>) -> Result<(), InputError> {
            self.blend(agent, variant, variant, 0.0)
        }

        /// Gives an agent settings that lie a share of the way, from 0 to 1, between two variants.
        pub fn blend(&self, agent: &mut Agent<impl Writable>, from: Option<VariantName>, to: Option<VariantName>, share: f32) -> Result<(), InputError> {
            self.0.blend(agent, from.map(|it| it as usize), to.map(|it| it as usize), share)
        }

        fn known<'a>(&'a self, command: wits_runtime::Command<'a>) -> Option<Command<'a>> {
            match self.0.action_number(command.action) {
                Some(0) => Some(Command::Patrol(Lasting::of(&command, || Some(()))?)),
                Some(1) => Some(Command::LookAround(Lasting::of(&command, || Some(()))?)),
                Some(2) => Some(Command::Chase(Lasting::of(&command, || Some(()))?)),
                Some(3) => Some(Command::Flee(Lasting::of(&command, || Some(()))?)),
                Some(4) => Some(Command::Aim(Lasting::of(&command, || Some(()))?)),
                Some(5) => Some(Command::Wander(Lasting::of(&command, || Some(()))?)),
                Some(6) => Some(Command::Reload(Lasting::of(&command, || Some(()))?)),
                Some(7) => Some(Command::Pray(Lasting::of(&command, || Some(()))?)),
                Some(8) => Some(Command::Juggle(Lasting::of(&command, || Some(()))?)),
                Some(9) => Some(Command::Sulk(Lasting::of(&command, || Some(()))?)),
                Some(10) => Some(Command::MoveTo(Lasting::of(&command, || Some(MoveToArgs {
                    point: self.0.argument(&command, 0)?.as_point().unwrap_or_default(),
                }))?)),
                Some(11) => Some(Command::GoTo(Lasting::of(&command, || Some(GoToArgs {
                    target: self.0.argument(&command, 0)?.as_entity(),
                }))?)),
                Some(12) => Some(Command::FindCover(Lasting::of(&command, || Some(()))?)),
                Some(13) => Some(Command::Say(SayArgs {
                    text: self.0.program().text(self.0.argument(&command, 0)?.as_text()?),
                })),
                Some(14) => Some(Command::Note(NoteArgs {
                    amount: self.0.argument(&command, 0)?.as_number().unwrap_or_default(),
                    sure: self.0.argument(&command, 1)?.as_flag().unwrap_or_default(),
                    sky: self.0.argument(&command, 2)?.as_choice().and_then(|it| Sky::ALL.get(it as usize)).copied(),
                })),
                Some(15) => Some(Command::Harden(HardenArgs {
                    share: self.0.argument(&command, 0)?.as_number().unwrap_or_default(),
                })),
                _ => None,
            }
        }
    }

    /// Something for the game to do.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Command<'a> {
        /// The lasting action patrol.
        Patrol(Lasting<()>),
        /// The lasting action look_around.
        LookAround(Lasting<()>),
        /// The lasting action chase.
        Chase(Lasting<()>),
        /// The lasting action flee.
        Flee(Lasting<()>),
        /// The lasting action aim.
        Aim(Lasting<()>),
        /// The lasting action wander.
        Wander(Lasting<()>),
        /// The lasting action reload.
        Reload(Lasting<()>),
        /// The lasting action pray.
        Pray(Lasting<()>),
        /// The lasting action juggle.
        Juggle(Lasting<()>),
        /// The lasting action sulk.
        Sulk(Lasting<()>),
        /// The lasting action move_to.
        MoveTo(Lasting<MoveToArgs>),
        /// The lasting action go_to.
        GoTo(Lasting<GoToArgs>),
        /// The lasting action find_cover.
        FindCover(Lasting<()>),
        /// The action say.
        Say(SayArgs<'a>),
        /// The action note.
        Note(NoteArgs),
        /// The action harden.
        Harden(HardenArgs),
        /// An action that was added after these bindings were written.
        Unknown(wits_runtime::Command<'a>),
    }

    /// The choice Sky. The weather.
    ///
    /// Where one is read, `None` is an option that was added after these bindings were written.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum Sky {
        /// The option sun.
        Sun,
        /// The option rain.
        Rain,
        /// The option snow.
        Snow,
    }

    impl Sky {
        /// Every option.
        pub const ALL: [Self; 3] = [Self::Sun, Self::Rain, Self::Snow];
    }

    /// The variants.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub enum VariantName {
        /// The variant Rookie. Timid.
        Rookie,
        /// The variant Veteran.
        Veteran,
    }

    impl VariantName {
        /// Every variant.
        pub const ALL: [Self; 2] = [Self::Rookie, Self::Veteran];
    }

    /// The list piles, of at most 4 records.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct PilesRecord {
        /// The column thing.
        pub thing: Option<u64>,
        /// The column distance, in m.
        pub distance: f32,
        /// The column amount.
        pub amount: f32,
        /// The column free.
        pub free: bool,
        /// The column at.
        pub at: [f32; 3],
    }

    impl PilesRecord {
        /// The most records that the list takes.
        pub const MOST: usize = 4;
    }

    /// The lasting action move_to.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct MoveToArgs {
        /// The parameter point.
        pub point: [f32; 3],
    }

    /// The lasting action go_to.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct GoToArgs {
        /// The parameter target.
        pub target: Option<u64>,
    }

    /// The action say.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct SayArgs<'a> {
        /// The parameter text.
        pub text: &'a str,
    }

    /// The action note.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct NoteArgs {
        /// The parameter amount.
        pub amount: f32,
        /// The parameter sure.
        pub sure: bool,
        /// The parameter sky.
        pub sky: Option<Sky>,
    }

    /// The action harden.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct HardenArgs {
        /// The parameter share.
        pub share: f32,
    }

    const CONTRACT: &[&str] = &[
        "wits contract 1",
        "brain 285e90ffa1e7 - Everything",
        "brain 1ea97ca03648 - Roamer",
        "brain aeb4f7cecab3 - Director",
        "choice b3d97fd6dece - Sky",
        "option 22fa6121da96 - sun",
        "option fbec17cb2fcb - rain",
        "option b94e9f3d7e00 - snow",
        "sense 1abe42528fe9 flag sees_enemy",
        "sense 5e2e97c3c7ba flag sound",
        "sense 5eb965dd8c80 flag dead",
        "sense adec79fd87d0 flag locked",
        "sense 834b34f16f45 number health",
        "sense 615254e9d0b4 number enemy_distance",
        "sense e2e63b387c51 number hunger",
        "sense 706c3c2934d8 entity enemy",
        "sense f98669cc9b81 b3d97fd6dece weather",
        "sense 90be16585da2 point position",
        "sense e83249bd3ba7 point home",
        "sense 6a837da61941 point enemy_position",
        "sense e01ad2c27f29 point noise_position",
        "sense d3c83c4a354d number crate_distance",
        "memory 77fbc933f6d3 number tries",
        "memory 853911dc66c6 number heat",
        "memory eb8c026c139d number aggression",
        "memory ed487e1e87c6 number stock",
        "memory 803e4c41bbd2 number sticks",
        "memory 866bbb1bd2ae number lowest_yet",
        "memory 53a129368cd6 number highest_yet",
        "memory f44ab2360d19 flag armed",
        "memory 8d0ea520e285 flag fed",
        "memory 0e8a3ad980ec entity target",
        "memory a28100fa6a50 point cover",
        "memory 9f4b5271fc0c point spot",
        "memory 7b2577c452c5 b3d97fd6dece wish",
        "setting 73468898c998 number alarm",
        "setting c9b76ae79584 flag bold",
        "setting ee82a6fe83bd b3d97fd6dece liking",
        "setting 9b466094ec99 point post",
        "fact e1395e5176e3 flag uneasy",
        "list aefeabb20d79 4 piles",
        "column 11204ed02444 entity thing",
        "column a1a56954b9f7 number distance",
        "column 2d8fa97054f4 number amount",
        "column 7f8f85949814 flag free",
        "column 5b3e2731aefb point at",
        "event 9424ac79de34 - noise",
        "carried e01ad2c27f29 - noise_position",
        "event d7d390bd9eba - hit",
        "event 5c6e53e6f7db - hit.hard",
        "event 04bf886e8ac2 - bell",
        "event aaa4d5f872be - again",
        "action 378373635d00 lasting patrol",
        "action 6644486238f5 lasting look_around",
        "action 702b78f40c5a lasting chase",
        "action 7eb86453953b lasting flee",
        "action 6c6c2766133d lasting aim",
        "action 325d4882dbd2 lasting wander",
        "action d6e6e576541f lasting reload",
        "action 77973d4492d4 lasting pray",
        "action 52850ff998ea lasting juggle",
        "action e21237a2e975 lasting sulk",
        "action 0a9dd8a57571 lasting move_to",
        "parameter 09db762a4b5e point point",
        "action cb88d0cf863d lasting go_to",
        "parameter 8567b222bae3 entity target",
        "action 7e250b3c1697 lasting find_cover",
        "reported a28100fa6a50 - cover",
        "action dc01c6b7487a instant say",
        "parameter 70f1514f9bf2 text text",
        "action c51048b7325d instant note",
        "parameter 7205b848e04c number amount",
        "parameter 9e0e68ecf798 flag sure",
        "parameter cdb80ceb0ae1 b3d97fd6dece sky",
        "action c42aa1e1309a instant harden",
        "parameter 108972959ff9 number share",
        "variant f02014f995a9 - Rookie",
        "variant dfedf9d99807 - Veteran",
    ];
}
