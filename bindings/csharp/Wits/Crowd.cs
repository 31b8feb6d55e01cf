using System;

namespace Wits
{
    /// <summary>Agents of one brain, side by side in native memory. A lone agent is a crowd of one.</summary>
    /// <remarks>
    /// Any threads may set and tick its agents at once, each with its own <see cref="Output"/>. As with a list, a
    /// thread must have the crowd to itself to add, restore, remove or move.
    /// </remarks>
    public sealed class Crowd : IDisposable
    {
        internal readonly CrowdHandle Handle;

        /// <summary>An empty one.</summary>
        public Crowd(Brain brain)
        {
            Brain = Interop.Given(brain, nameof(brain));
            Native.wits_crowd_new(brain.Program.Handle, brain.Number, out var crowd).Check();
            Handle = new CrowdHandle(crowd);
        }

        /// <summary>What its agents run.</summary>
        public Brain Brain { get; private set; }

        /// <summary>How many agents it has.</summary>
        public int Count => Native.wits_crowd_count(Handle);

        /// <summary>The agent at an index.</summary>
        public Agent this[int index] => new Agent(this, index);

        /// <summary>Adds an agent, not yet started. The seed decides all of its random draws.</summary>
        public Agent Add(ulong seed)
        {
            Native.wits_crowd_add(Handle, seed, out var index).Check();
            return this[index];
        }

        /// <summary>
        /// Adds the agent that was saved. No steps run, and its running actions keep their tickets. If the brain has
        /// been edited since, <see cref="Output.Changes"/> lists what that forced.
        /// </summary>
        public Agent Restore(SavedAgent saved, Output output)
        {
            var handle = Interop.Given(saved, nameof(saved)).Handle;
            Native.wits_crowd_restore(Handle, handle, Output.Begin(output, this), out var index).Check();
            return this[index];
        }

        /// <summary>
        /// Takes an agent out, and gives its index to the last one. Stop it first, to get its cancels.
        /// </summary>
        public void SwapRemove(int index) => Native.wits_crowd_remove(Handle, index).Check();

        /// <summary>Lets seconds pass for every agent, in order. It starts those that never were.</summary>
        public void Tick(double dt, Output output) =>
            Native.wits_crowd_tick(Handle, dt, Output.Begin(output, this)).Check();

        /// <summary>
        /// Works out its brain's likeliest ticks in advance, now and after each move. Its agents do exactly the same,
        /// and faster. An effort of 1 takes up to about a tenth of a second, and the most is 16.
        /// </summary>
        public void Optimize(float effort = 1) => Native.wits_crowd_optimize(Handle, effort).Check();

        /// <summary>Ticks one thread's share. Shares that start at multiples of 64 never wait for each other.</summary>
        public void Tick(int first, int count, double dt, Output output) =>
            Native.wits_crowd_tick_range(Handle, first, count, dt, Output.Begin(output, this)).Check();

        /// <summary>
        /// Hot reload: every agent carries on in the same brain of an edited program. The output gets the changes that
        /// this forced, and a cancel for each action that could not be kept.
        /// </summary>
        public void MoveTo(Program edited, Output output)
        {
            var handle = Interop.Given(edited, nameof(edited)).Handle;
            Native.wits_crowd_move(Handle, handle, Output.Begin(output, this)).Check();
            Brain = edited.Brain(edited.FindId(Kind.Brain, Brain.Id));
        }

        /// <inheritdoc/>
        public void Dispose() => Handle.Dispose();
    }
}
