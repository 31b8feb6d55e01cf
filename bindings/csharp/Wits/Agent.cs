using System;
using System.ComponentModel;
using System.Runtime.InteropServices;

namespace Wits
{
    /// <summary>How an action or a brain ended.</summary>
    public enum Outcome
    {
        /// <summary>It did what it set out to.</summary>
        Done = 1,
        /// <summary>It could not.</summary>
        Failed,
    }

    /// <summary>A lasting action that awaits a report.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct RunningAction
    {
        /// <summary>Its number.</summary>
        public readonly int Action;

        /// <summary>Which start of it this is.</summary>
        public readonly uint Ticket;
    }

    /// <summary>An arrow or a branch out of a chance node that learns.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct LearnedWeight
    {
        /// <summary>Its permanent id, which <see cref="Program.Name"/> names.</summary>
        public readonly ulong Link;

        /// <summary>What rewards have put on its set weight. It starts at 1.</summary>
        public readonly float Factor;
    }

    /// <summary>
    /// Whichever agent is at one index of a crowd. Generated bindings add a typed method for each name.
    /// </summary>
    public struct Agent
    {
        /// <summary>Stands for any event that the vocabulary lacks. Only <c>*</c> matches it.</summary>
        public const int OtherEvent = -1;

        /// <summary>In a report, stands for whichever action has the ticket.</summary>
        public const int AnyAction = -1;

        /// <summary>In a variant's place, stands for the designer's own values.</summary>
        public const int NoVariant = -1;

        readonly Crowd crowd;

        internal Agent(Crowd crowd, int index)
        {
            this.crowd = crowd;
            Index = index;
        }

        /// <summary>The crowd that holds it.</summary>
        public Crowd Crowd => crowd ?? throw new InvalidOperationException("This agent did not come from a crowd.");

        /// <summary>Its index there.</summary>
        public int Index { get; }

        /// <summary>Seconds on its clock.</summary>
        public double Time => State.Time;

        /// <summary>Whether it has been started and not stopped.</summary>
        public bool IsRunning => State.Running != 0;

        /// <summary>How its root graph ended, if it has.</summary>
        public Outcome? Outcome => State.Outcome == 0 ? (Outcome?)null : State.Outcome;

        /// <summary>Seconds until time alone may next make it do something, or infinity.</summary>
        public double NextDeadline => State.NextDeadline;

        RawState State
        {
            get
            {
                Native.wits_agent_state(Crowd.Handle, Index, out var state).Check();
                return state;
            }
        }

        /// <summary>Enters the first states and runs a tick of no length, unless it is running.</summary>
        public void Start(Output output) =>
            Native.wits_agent_start(Crowd.Handle, Index, Output.Begin(output, Crowd)).Check();

        /// <summary>Lets seconds pass. It starts an agent that never was, and does nothing to a stopped one.</summary>
        public void Tick(double dt, Output output) =>
            Native.wits_agent_tick(Crowd.Handle, Index, dt, Output.Begin(output, Crowd)).Check();

        /// <summary>Runs the exit steps of every active state, and cancels every running action.</summary>
        public void Stop(Output output) =>
            Native.wits_agent_stop(Crowd.Handle, Index, Output.Begin(output, Crowd)).Check();

        /// <summary>Reads a sense, memory, setting or fact.</summary>
        public Value Get(int number)
        {
            Native.wits_agent_get(Crowd.Handle, Index, number, out var value).Check();
            return value;
        }

        /// <summary>Writes a sense, or overrides a setting or a memory, until it is written again.</summary>
        public void Set(int number, Value value) => Native.wits_agent_set(Crowd.Handle, Index, number, value).Check();

        /// <summary>A list's cells, in a new array.</summary>
        public Value[] GetList(int list)
        {
            Native.wits_agent_get_list(Crowd.Handle, Index, list, null, UIntPtr.Zero, out var count).Check();
            var cells = new Value[(int)count];
            Native.wits_agent_get_list(Crowd.Handle, Index, list, cells, count, out count).Check();
            return cells;
        }

        /// <summary>Replaces a list's records with the first cells of an array, one record after another.</summary>
        public void SetList(int list, Value[] cells, int count) =>
            Native.wits_agent_set_list(Crowd.Handle, Index, list, cells, Interop.Count(cells, count)).Check();

        /// <summary>Queues an event for the next tick, and leaves the senses that it carries as they are.</summary>
        public void Post(int number) => Post(number, null, 0);

        /// <summary>Queues an event for the next tick, with a value for each sense that it carries.</summary>
        public void Post(int number, Value[] values, int count) =>
            Native.wits_agent_post(Crowd.Handle, Index, number, values, Interop.Count(values, count)).Check();

        /// <summary>Says that a lasting action has ended. If it is no longer running, nothing changes.</summary>
        public void Report(uint ticket, Outcome outcome) => Report(AnyAction, ticket, outcome, null, 0);

        /// <summary>The same, with a value for each memory that the action reports.</summary>
        public void Report(int action, uint ticket, Outcome outcome, Value[] values, int count) =>
            Native.wits_agent_report(Crowd.Handle, Index, action, ticket, outcome, values, Interop.Count(values, count))
                .Check();

        /// <summary>The lasting actions that await a report, oldest first, in a new array.</summary>
        public RunningAction[] Running()
        {
            Native.wits_agent_running(Crowd.Handle, Index, null, UIntPtr.Zero, out var count).Check();
            var running = new RunningAction[(int)count];
            Native.wits_agent_running(Crowd.Handle, Index, running, count, out count).Check();
            return running;
        }

        /// <summary>Writes every setting that any variant mentions, as the one with this number has it.</summary>
        public void ApplyVariant(int variant) => Native.wits_agent_set_variant(Crowd.Handle, Index, variant).Check();

        /// <summary>Gives it settings that lie a share of the way, from 0 to 1, between two variants.</summary>
        public void Blend(int from, int to, float share) =>
            Native.wits_agent_blend(Crowd.Handle, Index, from, to, share).Check();

        /// <summary>The factor on each weight that learns, in a new array.</summary>
        public LearnedWeight[] Learned()
        {
            Native.wits_agent_learned(Crowd.Handle, Index, null, UIntPtr.Zero, out var count).Check();
            var learned = new LearnedWeight[(int)count];
            Native.wits_agent_learned(Crowd.Handle, Index, learned, count, out count).Check();
            return learned;
        }

        /// <summary>Forgets all that it has learned, and its recent choices.</summary>
        public void Unlearn() => Native.wits_agent_unlearn(Crowd.Handle, Index).Check();

        /// <summary>All that it is at this moment.</summary>
        public SavedAgent Save()
        {
            Native.wits_agent_save(Crowd.Handle, Index, out var saved).Check();
            return new SavedAgent(saved);
        }

        /// <summary>For generated bindings.</summary>
        [EditorBrowsable(EditorBrowsableState.Never)]
        public Agent BoundBy(string[] contract)
        {
            Crowd.Brain.BoundBy(contract);
            return this;
        }
    }
}
