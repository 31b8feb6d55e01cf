//! What has to occur at run time, in some case, for agreement to mean anything.

macro_rules! features {
    ($($name:ident)+) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Feature { $($name),+ }

        impl Feature {
            pub const ALL: &[Self] = &[$(Self::$name),+];
        }
    };
}

features! {
    // State machines
    Nesting Parallel SeveralArrowsAtOnce ArrowsConflict ShallowHistory DeepHistory HistoryDefault
    ChildrenFinished RegionsFinished DoneStateHandled MachineEnded RootEnded
    Reaction RepeatedReaction InsideArrow SeveralTargets ArrowOfWholeMachine
    HeldFor HoldBroken After AfterRange DoneArrow FailedArrow CooldownClosed InterruptWentFirst ChanceNode
    Suspended ResumedState ResumedAction ResumedWait ResumedGraph SuspendedStartsAfresh
    // Events
    Raised SentAtOnce SentLater SendCancelled EventValues EventDropped InnerMachineHandled
    // Trees
    FlagQuestion ChoiceQuestion NumberQuestion ChanceDrawn ChanceKept LeafKept LeafReplaced LeafRestarted
    IntervalNotDue TreeEnded HappenedInTree
    // Behaviour trees
    TreeStartedAgain BehaviourEnded WalkResumed GuardFailed ReplacedByAction ReplacedFromSubtree InstantBesideRunning
    ChildDrawn NoChildToDraw ParallelCutShort ParallelWaited RoundsRanOut TaskTimedOut TimeoutWaited TaskCooling
    CommittedTask HappenedInBehaviour
    // Nets
    HiddenLayer InputNotFinite OutputsTied
    // Rules
    FloorTaken FloorLost PriorityDecided ChainFired ChainFiredOnFact EveryTickRefired LapsedRuleCancelled
    FactReadElsewhere HappenedInRules ConditionsDecided NewestDecided LastPassedOver ChanceDecided RuleCountBroken
    RuleCooling BonusDecided DrawKept SeveralBlended VotedAgainst VotesMultiplied FuzzyRulesRan
    // Activities
    ActionDone ActionFailed ActionCancelled LateReport ReportValues LiveUpdate HoldReleased HoldFailed
    WaitedForTime WaitedForCondition WaitedForEvent TimedOut InnerGraphDone InnerGraphFailed
    CommittedState CommittedLeaf CommittedRule CommittedInterrupted
    // Values
    Argument DefaultArgument LocalWritten TwinUsesDiffer Count Any Best BestOfNone PointMaths TimerRunning Clamped
    RandomStep PointDrawn NanCompared
    // Learning
    Rewarded AtBound RewardTooLate RewardForAnother Unlearned DrewByLearnedWeights
    // Agents
    StopCancelled Restarted DividedByZero QueueFull Runaway MostlyRoutines
}
