using System;

namespace Wits
{
    /// <summary>
    /// A port of 127.0.0.1 at which the editor can attach to the game. Use it from one thread at a time.
    /// </summary>
    /// <remarks>
    /// It asks for no password, so leave it out of the builds that players get. Dispose of it when play ends: an
    /// engine's editor keeps the library loaded, and the port stays taken until the link is collected.
    /// </remarks>
    public sealed class Link : IDisposable
    {
        /// <summary>The port that the editor tries unless it is given another.</summary>
        public const ushort DefaultPort = 9487;

        readonly LinkHandle handle;

        /// <summary>
        /// Starts to listen. The editor shows the game's name. With port 0 the system picks a free one.
        /// </summary>
        public Link(string game, ushort port = DefaultPort)
        {
            Native.wits_link_open(port, Interop.Utf8(game, nameof(game)), out var link).Check();
            handle = new LinkHandle(link);
        }

        /// <summary>The port that it listens on.</summary>
        public ushort Port => Native.wits_link_port(handle);

        /// <summary>While no editor is attached, a game can skip making up names for <see cref="Watch"/>.</summary>
        public bool IsAttached => Native.wits_link_is_attached(handle) != 0;

        /// <summary>
        /// Does the sending and receiving. Call it once in each frame, even while the game is paused.
        /// </summary>
        /// <returns>
        /// Null, or an edit that the editor has pushed, for <see cref="Crowd.MoveTo"/>. It has the same bindings as
        /// <c>current</c>; one that does not fit them is refused, and <see cref="TakeTrouble"/> says why.
        /// </returns>
        public Program Poll(Program current)
        {
            Native.wits_link_poll(handle, Interop.Given(current, nameof(current)).Handle, out var edited).Check();
            return edited == IntPtr.Zero ? null : new Program(edited, current.Contract);
        }

        /// <summary>Tells the designer why the game will not run the last edit.</summary>
        public void Refuse(string reason) =>
            Native.wits_link_refuse(handle, Interop.Utf8(reason, nameof(reason))).Check();

        /// <summary>
        /// Shows the link an agent that is about to tick, once its senses, events and reports are in.
        /// </summary>
        /// <param name="id">
        /// Any number that stays with the agent and that no other has: best, its handle as an entity.
        /// </param>
        /// <param name="name">An empty one stands for the brain's name and the id.</param>
        /// <param name="agent">The agent.</param>
        /// <param name="dt">The length of its tick.</param>
        public void Watch(ulong id, string name, Agent agent, double dt) =>
            Native.wits_link_watch(handle, id, Interop.Utf8(name, nameof(name)), agent.Crowd.Handle, agent.Index, dt)
                .Check();

        /// <summary>Takes an agent off the editor's list.</summary>
        public void Forget(ulong id) => Native.wits_link_forget(handle, id).Check();

        /// <summary>
        /// Null, or why an edit did not fit or a caller was cut off, for the game's log. Each is given once.
        /// </summary>
        public string TakeTrouble()
        {
            Native.wits_link_trouble(handle, out var trouble).Check();
            return Interop.Text(trouble, handle);
        }

        /// <summary>Closes the port.</summary>
        public void Dispose() => handle.Dispose();
    }
}
