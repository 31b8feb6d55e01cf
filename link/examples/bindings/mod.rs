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

        /// The brain Guard.
        pub fn brain_guard(&self) -> &Brain {
            &self.0.brains()[0]
        }

        /// The sense enemy_distance, in m. How far away the thief is.
        pub fn get_enemy_distance(&self, agent: &Agent<impl Home>) -> Result<f32, InputError> {
            Ok(self.0.get(agent, 0)?.as_number().unwrap_or_default())
        }

        /// The sense enemy_distance, in m. How far away the thief is.
        pub fn set_enemy_distance(&self, agent: &mut Agent<impl Writable>, value: f32) -> Result<(), InputError> {
            self.0.set(agent, 0, Value::Number(value))
        }

        /// Whether this is worth working out for that brain's agents.
        pub fn uses_enemy_distance(&self, brain: &Brain) -> bool {
            self.0.uses(brain, Kind::Value, 0)
        }

        /// The sense enemy_position. Where the thief was last seen or heard.
        pub fn get_enemy_position(&self, agent: &Agent<impl Home>) -> Result<[f32; 3], InputError> {
            Ok(self.0.get(agent, 1)?.as_point().unwrap_or_default())
        }

        /// The sense enemy_position. Where the thief was last seen or heard.
        pub fn set_enemy_position(&self, agent: &mut Agent<impl Writable>, value: [f32; 3]) -> Result<(), InputError> {
            self.0.set(agent, 1, Value::Point(value))
        }

        /// Whether this is worth working out for that brain's agents.
        pub fn uses_enemy_position(&self, brain: &Brain) -> bool {
            self.0.uses(brain, Kind::Value, 1)
        }

        /// The sense post. Where the guard stands watch.
        pub fn get_post(&self, agent: &Agent<impl Home>) -> Result<[f32; 3], InputError> {
            Ok(self.0.get(agent, 2)?.as_point().unwrap_or_default())
        }

        /// The sense post. Where the guard stands watch.
        pub fn set_post(&self, agent: &mut Agent<impl Writable>, value: [f32; 3]) -> Result<(), InputError> {
            self.0.set(agent, 2, Value::Point(value))
        }

        /// Whether this is worth working out for that brain's agents.
        pub fn uses_post(&self, brain: &Brain) -> bool {
            self.0.uses(brain, Kind::Value, 2)
        }

        /// The setting sight, in m. How near the thief has to come to be noticed.
        pub fn get_sight(&self, agent: &Agent<impl Home>) -> Result<f32, InputError> {
            Ok(self.0.get(agent, 3)?.as_number().unwrap_or_default())
        }

        /// The setting sight, in m. How near the thief has to come to be noticed.
        pub fn set_sight(&self, agent: &mut Agent<impl Writable>, value: f32) -> Result<(), InputError> {
            self.0.set(agent, 3, Value::Number(value))
        }

        /// The event noise. The thief has knocked something over.
        pub fn post_noise(&self, agent: &mut Agent<impl Writable>, enemy_position: [f32; 3]) -> Result<(), InputError> {
            self.0.post(agent, 0, &[Value::Point(enemy_position)])
        }

        /// The lasting action chase. Runs after the thief.
        pub fn report_chase(&self, agent: &mut Agent<impl Writable>, ticket: Ticket, outcome: Outcome) -> Result<(), InputError> {
            self.0.report(agent, Some(1), ticket, outcome, &[])
        }

        /// The lasting action move_to. Walks to a point. Done on arrival.
        pub fn report_move_to(&self, agent: &mut Agent<impl Writable>, ticket: Ticket, outcome: Outcome) -> Result<(), InputError> {
            self.0.report(agent, Some(2), ticket, outcome, &[])
        }

        fn known<'a>(&'a self, command: wits_runtime::Command<'a>) -> Option<Command<'a>> {
            match self.0.action_number(command.action) {
                Some(0) => Some(Command::Say(SayArgs {
                    text: self.0.program().text(self.0.argument(&command, 0)?.as_text()?),
                })),
                Some(1) => Some(Command::Chase(Lasting::of(&command, || Some(()))?)),
                Some(2) => Some(Command::MoveTo(Lasting::of(&command, || Some(MoveToArgs {
                    point: self.0.argument(&command, 0)?.as_point().unwrap_or_default(),
                }))?)),
                _ => None,
            }
        }
    }

    /// Something for the game to do.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub enum Command<'a> {
        /// The action say. Speaks a line.
        Say(SayArgs<'a>),
        /// The lasting action chase. Runs after the thief.
        Chase(Lasting<()>),
        /// The lasting action move_to. Walks to a point. Done on arrival.
        MoveTo(Lasting<MoveToArgs>),
        /// An action that was added after these bindings were written.
        Unknown(wits_runtime::Command<'a>),
    }

    /// The action say. Speaks a line.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct SayArgs<'a> {
        /// The parameter text.
        pub text: &'a str,
    }

    /// The lasting action move_to. Walks to a point. Done on arrival.
    #[derive(Clone, Copy, Debug, PartialEq)]
    pub struct MoveToArgs {
        /// The parameter point.
        pub point: [f32; 3],
    }

    const CONTRACT: &[&str] = &[
        "wits contract 1",
        "brain 4125e399babe - Guard",
        "sense 3b1f7c52a9d4 number enemy_distance",
        "sense d6c1c46a574c point enemy_position",
        "sense cf69afcfd326 point post",
        "setting 8d40e6b1c573 number sight",
        "event 5e92a07d4b18 - noise",
        "carried d6c1c46a574c - enemy_position",
        "action c1ba3256a6fc instant say",
        "parameter f9268216fdec text text",
        "action 1306c82e9982 lasting chase",
        "action 657125749345 lasting move_to",
        "parameter e8c658669b91 point point",
    ];
}
