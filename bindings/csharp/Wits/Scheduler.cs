using System;
using System.Runtime.InteropServices;

namespace Wits
{
    /// <summary>How often agents at some distance are ticked.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Level
    {
        /// <summary>The least distance.</summary>
        public float From;

        /// <summary>The seconds between ticks.</summary>
        public float Every;

        /// <summary>Agents at least <c>from</c> away are ticked once in <c>every</c> seconds.</summary>
        public Level(float from, float every)
        {
            From = from;
            Every = every;
        }
    }

    /// <summary>Why an agent has a turn.</summary>
    public enum Cause
    {
        /// <summary>It has none in this frame.</summary>
        None,
        /// <summary>It is nearer than every level.</summary>
        Near,
        /// <summary>It has had an event or a report, or has been restored or moved.</summary>
        News,
        /// <summary>Its deadline has come.</summary>
        Deadline,
        /// <summary>It is new, or its level's interval has come round. Only these count against the budget.</summary>
        Interval,
    }

    /// <summary>An agent's turn to be ticked.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Turn
    {
        /// <summary>The seconds to tick it by: all that have passed since its last turn.</summary>
        public readonly double Dt;

        /// <summary>Why it is now.</summary>
        public readonly Cause Cause;

        /// <summary>0 if it is nearer than every level, 1 in the nearest, and so on.</summary>
        public readonly int Level;
    }

    /// <summary>
    /// Ticks far agents less often, spread over frames. It serves any crowds, from one thread at a time.
    /// </summary>
    public sealed class Scheduler : IDisposable
    {
        readonly SchedulerHandle handle;

        /// <summary>One with these levels, in any order.</summary>
        /// <param name="levels">Agents nearer than all of them are ticked in every frame.</param>
        /// <param name="margin">An agent that is moving away keeps its level for this much further.</param>
        /// <param name="budget">The most interval turns in one frame, or 0 for no limit.</param>
        public Scheduler(Level[] levels, float margin = 0, int budget = 0)
        {
            if (budget < 0) throw new ArgumentOutOfRangeException(nameof(budget));
            var count = Interop.Length(Interop.Given(levels, nameof(levels)));
            Native.wits_scheduler_new(levels, count, margin, budget, out var scheduler).Check();
            handle = new SchedulerHandle(scheduler);
        }

        /// <summary>Begins a frame of so many seconds.</summary>
        public void BeginFrame(double dt) => Native.wits_scheduler_begin_frame(handle, dt).Check();

        /// <summary>Whether to tick an agent now. Ask once in each frame, after posting its events.</summary>
        public bool HasTurn(Agent agent, float distance, out Turn turn)
        {
            Native.wits_scheduler_turn(handle, agent.Crowd.Handle, agent.Index, distance, out turn).Check();
            return turn.Cause != Cause.None;
        }

        /// <inheritdoc/>
        public void Dispose() => handle.Dispose();
    }
}
