using System;

namespace Wits
{
    /// <summary>Where a call leaves commands, faults and changes, until the next. Keep one for each thread.</summary>
    public sealed class Output : IDisposable
    {
        readonly OutputHandle handle;
        int use;

        /// <summary>An empty one.</summary>
        public Output()
        {
            Native.wits_output_new(out var output).Check();
            handle = new OutputHandle(output);
        }

        internal Crowd Crowd { get; private set; }

        // After a move this is the old program, which numbers the cancels.
        internal Program Program { get; private set; }

        /// <summary>What the game is asked to do, in the order to carry it out.</summary>
        public Commands Commands => new Commands(this, use);

        /// <summary>How many of all the ticks that have used it went the slow way, for profiling.</summary>
        public long FullTicks => Native.wits_output_full_ticks(handle);

        /// <summary>What went wrong. The array is new unless it is empty.</summary>
        public Fault[] Faults
        {
            get
            {
                var faults = Sized<Fault>(Native.wits_output_fault_count(handle));
                for (int at = 0; at < faults.Length; at++)
                {
                    Native.wits_output_fault(handle, at, out var raw).Check();
                    faults[at] = new Fault(Crowd[raw.Agent], raw.Kind, Interop.Text(raw.Message, handle));
                }
                return faults;
            }
        }

        /// <summary>What a move or a restore could not keep. The array is new unless it is empty.</summary>
        public Change[] Changes
        {
            get
            {
                var changes = Sized<Change>(Native.wits_output_change_count(handle));
                for (int at = 0; at < changes.Length; at++)
                {
                    Native.wits_output_change(handle, at, out var raw).Check();
                    changes[at] = new Change(Crowd[raw.Agent], raw, Interop.Text(raw.Name, handle));
                }
                return changes;
            }
        }

        static T[] Sized<T>(int count) => count == 0 ? Array.Empty<T>() : new T[count];

        internal static OutputHandle Begin(Output output, Crowd crowd)
        {
            Interop.Given(output, nameof(output)).use = unchecked(output.use + 1);
            output.Crowd = crowd;
            output.Program = crowd.Brain.Program;
            return output.handle;
        }

        internal OutputHandle Still(int expected) => use == expected
            ? handle
            : throw new InvalidOperationException("The output has been used again since. Use a second one.");

        /// <inheritdoc/>
        public void Dispose() => handle.Dispose();
    }

    /// <summary>What sort of thing went wrong in a tick.</summary>
    public enum FaultKind
    {
        /// <summary>Something that this wrapper has no name for.</summary>
        Other,
        /// <summary>The division gave 0.</summary>
        DividedByZero,
        /// <summary>An event was lost for want of room.</summary>
        QueueFull,
        /// <summary>States or rules kept firing each other, and were stopped.</summary>
        Runaway,
        /// <summary>The tick's length was negative or not a number, and counted as 0.</summary>
        BadDt,
        /// <summary>A planner's search could hold no more states, so a goal was given up though it may have a plan.</summary>
        OutOfRoom,
    }

    /// <summary>Something that went wrong in a tick. The agent carries on.</summary>
    public sealed class Fault
    {
        internal Fault(Agent agent, FaultKind kind, string message)
        {
            Agent = agent;
            Kind = kind;
            Message = message;
        }

        /// <summary>Whose it is.</summary>
        public Agent Agent { get; }

        /// <summary>What sort it is.</summary>
        public FaultKind Kind { get; }

        /// <summary>In plain words.</summary>
        public string Message { get; }

        /// <inheritdoc/>
        public override string ToString() => Message;
    }

    /// <summary>What an edit did to an agent.</summary>
    public enum ChangeKind
    {
        /// <summary>
        /// An active state, leaf or rule is gone; or a value or queued event is gone, or has another type.
        /// </summary>
        Lost,
        /// <summary>An activity was edited while under way, and starts again.</summary>
        Restarted,
        /// <summary>The game must stop the action with this ticket.</summary>
        Cancelled,
    }

    /// <summary>Something that an agent could not keep on an edited brain.</summary>
    public sealed class Change
    {
        readonly RawChange raw;

        internal Change(Agent agent, RawChange raw, string name)
        {
            Agent = agent;
            this.raw = raw;
            Name = name;
        }

        /// <summary>Whose it was.</summary>
        public Agent Agent { get; }

        /// <summary>What became of it.</summary>
        public ChangeKind Kind => raw.Kind;

        /// <summary>Its permanent id.</summary>
        public ulong Id => raw.Id;

        /// <summary>Null if the program at hand does not know it.</summary>
        public string Name { get; }

        /// <summary>The ticket of an action that was cancelled.</summary>
        public uint Ticket => raw.Ticket;
    }
}
