//! Running a planner: it thinks once in a tick, and begins at most one step.

mod ahead;
mod arena;
mod mind;
mod pursue;
mod reach;
mod scratch;
mod search;
mod thinker;

pub(crate) use self::arena::Arena;
pub(crate) use self::mind::Mind;
pub(crate) use self::scratch::Scratch;
use self::thinker::Thinker;
use super::Tick;
use super::deadline::Search;
use super::kind::{Busy, Run};
use crate::account::Verdict;
use crate::block::Words;
use crate::data::Trace;
use crate::format::planner::{Mode, Planner, Word};
use crate::format::{Activity, Id, Writer};
use crate::plan::{Frame, Progress, Scope, Status};
use crate::{Outcome, Value};

/// What thinking came to.
enum Decision {
    /// This move should be running.
    Take(usize),
    /// Whatever is running goes on, and nothing new begins.
    Wait,
    /// There is nothing to do. A planner that runs once ends in this way.
    Rest(Outcome),
}

impl Run for Planner {
    fn nodes(&self) -> usize {
        self.operators.len()
    }

    fn host(&self, node: usize) -> Option<(Id, &Activity, usize)> {
        self.operators.get(node).map(|operator| (operator.id, &operator.activity, self.layout.activity))
    }

    fn busy(&self) -> Busy {
        Busy::One(self.layout.running)
    }

    fn advance<'a>(&'a self, tick: &mut Tick<'a>, frame: Frame<'a>) {
        if !tick.stop_recording() {
            tick.advance_planner(Mind { frame, planner: self });
        }
    }

    fn deadlines<'a>(&'a self, search: &mut Search<'a>, frame: Frame<'a>) {
        let (mind, block) = (Mind { frame, planner: self }, search.block);
        let is_between_steps = mind.running(block).is_none() && mind.get(block, Word::Idle) == 0;
        let may_try_again =
            mind.goals_in(block, mind.hopeless()).next().is_some() && mind.signature(block) == Mind::STALE;
        if is_between_steps || may_try_again || mind.named(block, Word::Sought).is_some() {
            search.at_once();
        }
        (0..self.layout.moves.len()).filter_map(|it| mind.reopens(it)).for_each(|at| search.note(block.time(at)));
        let goals = self.goals.iter().flat_map(|goal| [&goal.wanted, &goal.condition.code]);
        let needs = self.operators.iter().map(|operator| &operator.needs.code);
        goals.chain(needs).for_each(|code| search.condition(&frame.scope(0, frame.graph.id), code));
    }
}

impl<'a> Tick<'a> {
    /// The running step goes first, so that a step whose success uses up its needs is seen to be done.
    fn advance_planner(&mut self, mind: Mind<'a>) {
        let frame = mind.frame;
        self.advance_step(mind);
        if self.unsettled || frame.status(self.block) != Status::Running {
            return;
        }
        if let Some(item) = mind.running(self.block).and_then(|(_, host)| host.commitment(self.plan, self.block)) {
            if self.count(frame.tallies) {
                self.judge(frame, frame.graph.id, Verdict::Committed(item.into()), None);
                self.forget_happenings(frame);
            }
            return;
        }
        if let Some(goal) = mind.named(self.block, Word::Goal).map(|goal| &mind.planner.goals[goal])
            && self.holds(&frame.scope(0, goal.id), &goal.condition.code)
        {
            self.turn_to_goal(mind, None);
            if mind.planner.once {
                mind.drop_search(self.block);
                return frame.set_status(self.block, Status::Ended(Outcome::Done));
            }
        }
        if self.count(frame.tallies) {
            self.decide_step(mind);
        }
    }

    fn decide_step(&mut self, mind: Mind<'a>) {
        let is_just_ended = self.tally(mind.ended_tally()) > 0;
        let decision = self.think(mind, |thinker| match &mind.planner.mode {
            Mode::Plan { .. } => thinker.pursue(is_just_ended),
            // The game's senses have yet to show what the move did.
            Mode::LookAhead { .. } if is_just_ended => Decision::Wait,
            Mode::LookAhead { depth, score } => thinker.look_ahead(*depth, score),
        });
        mind.set(self.block, Word::Idle, usize::from(matches!(decision, Decision::Rest(_))));
        match decision {
            Decision::Take(next) if mind.named(self.block, Word::Move) != Some(next) => self.begin_step(mind, next),
            Decision::Rest(outcome) if mind.planner.once => {
                // Its host may now stop it, and then only this shows why it had nothing to do.
                self.stepped(mind.frame.graph.id);
                mind.frame.set_status(self.block, Status::Ended(outcome));
            }
            _ => {}
        }
        self.forget_happenings(mind.frame);
    }

    fn begin_step(&mut self, mind: Mind<'a>, next: usize) {
        self.abandon_step(mind);
        mind.set_running(self.block, Some(next));
        let Some((_, host)) = mind.running(self.block) else { return };
        let (scope, each) = (host.scope, mind.planner.operators[host.scope.node].each);
        self.out.note(Trace::Chose(scope.item.into()));
        if let Some((each, (option, _))) = each.zip(mind.planner.layout.moves[next].option) {
            let write = |tick: &mut Self| tick.plan.write(tick.block, mind.frame, each.memory, Value::Choice(option));
            self.set_by(&scope, each.memory, write);
        }
        self.stepped(scope.item);
        // The step before may have been another use of the same operator, which had its turn.
        self.out.scratch.tallies[host.turn()] = 0;
        self.advance_step(mind);
    }

    fn advance_step(&mut self, mind: Mind<'a>) {
        let Some((running, host)) = mind.running(self.block) else { return };
        self.advance(host);
        let Progress::Ended(outcome) = host.progress(self.block) else { return };
        self.abandon_step(mind);
        self.count(mind.ended_tally());
        // It began from a state that is no more.
        mind.drop_search(self.block);
        match outcome {
            Outcome::Done => self.make_effects(mind, &host.scope),
            Outcome::Failed => {
                mind.set_plan(self.block, 0);
                if let Some((at, time)) = mind.reopens(running).zip(mind.planner.avoid_for.as_ref()) {
                    self.set_deadline(at, &mind.frame.scope(0, mind.frame.graph.id), time);
                }
            }
        }
        if mind.planner.once && matches!(mind.planner.mode, Mode::LookAhead { .. }) {
            mind.frame.set_status(self.block, Status::Ended(outcome));
        }
    }

    /// Those on senses were only expected: it is for the game to bring them about.
    fn make_effects(&mut self, mind: Mind<'a>, scope: &Scope<'a>) {
        let done = (mind.get(self.block, Word::Current) + 1).min(mind.get(self.block, Word::Length));
        mind.set(self.block, Word::Current, done);
        self.follow_effects(scope, &mind.planner.operators[scope.node].effects, |tick, _, place, value| {
            if tick.plan.locate(mind.frame, place).0.writer == Writer::Brain {
                tick.set_by(scope, place, |tick| tick.assign(scope, mind.frame, place, value));
            }
        });
    }

    fn abandon_step(&mut self, mind: Mind<'a>) {
        mind.running(self.block).into_iter().for_each(|(_, host)| self.abandon(host));
        mind.set_running(self.block, None);
    }
}

impl Mind<'_> {
    /// The tally that says whether a step has ended in this tick.
    fn ended_tally(self) -> usize {
        self.frame.tallies + 1 + self.planner.operators.len()
    }
}

impl Thinker<'_, '_> {
    fn budget(&self) -> usize {
        self.planner.budget.min(self.layout.most_states)
    }

    /// Abandons the running step, and the plan with it, if its needs no longer hold.
    fn drop_lapsed_step(&mut self) {
        let mind = self.mind;
        if mind.named(self.tick.block, Word::Move).is_some_and(|it| !self.imagine(|this| this.has_needs(it))) {
            self.tick.abandon_step(mind);
            mind.set_plan(self.tick.block, 0);
        }
    }
}
