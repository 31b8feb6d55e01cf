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

    /// <summary>
    /// Whichever agent is at one index of a crowd. Generated bindings add a typed method for each name.
    /// </summary>
    public struct Agent
    {
        /// <summary>Stands for any event that the vocabulary lacks. Only <c>*</c> matches it.</summary>
        public const int OtherEvent = -1;

        /// <summary>In a report, stands for whichever action has the ticket.</summary>
        public const int AnyAction = -1;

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
