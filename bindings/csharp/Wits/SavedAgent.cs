using System;

namespace Wits
{
    /// <summary>All that an agent is, apart from its brain. <see cref="Crowd.Restore"/> brings it back.</summary>
    public sealed class SavedAgent : IDisposable
    {
        internal readonly SavedHandle Handle;

        internal SavedAgent(IntPtr pointer)
        {
            Handle = new SavedHandle(pointer);
            Native.wits_saved_origin(Handle, out var brainId, out var fingerprint).Check();
            BrainId = brainId;
            Fingerprint = fingerprint;
        }

        /// <summary>The permanent id of the brain that it ran.</summary>
        public ulong BrainId { get; }

        /// <summary>The fingerprint of the program that it ran.</summary>
        public ulong Fingerprint { get; }

        /// <summary>Reads what <see cref="ToBytes"/> wrote.</summary>
        public static SavedAgent FromBytes(byte[] bytes)
        {
            Native.wits_saved_read(bytes, Interop.Length(Interop.Given(bytes, nameof(bytes))), out var saved).Check();
            return new SavedAgent(saved);
        }

        /// <summary>Bytes for a save game. Later runtimes read them too, in any language.</summary>
        public byte[] ToBytes()
        {
            Native.wits_saved_write(Handle, null, UIntPtr.Zero, out var count).Check();
            var bytes = new byte[(int)count];
            Native.wits_saved_write(Handle, bytes, count, out count).Check();
            return bytes;
        }

        /// <summary>
        /// Replaces every entity, for a game whose handles differ from run to run. Null is for one that is gone.
        /// </summary>
        public void RemapEntities(Func<ulong, ulong?> remap)
        {
            Interop.Given(remap, nameof(remap));
            Native.wits_saved_entities(Handle, null, UIntPtr.Zero, out var count).Check();
            var from = new ulong[(int)count];
            Native.wits_saved_entities(Handle, from, count, out count).Check();
            var to = Array.ConvertAll(from, entity => remap(entity) ?? Value.Nobody);
            Native.wits_saved_remap(Handle, from, to, Interop.Length(from)).Check();
        }

        /// <inheritdoc/>
        public void Dispose() => Handle.Dispose();
    }
}
