using System;
using System.Runtime.InteropServices;
using System.Text;

namespace Wits
{
    /// <summary>Why a call failed.</summary>
    public enum Status
    {
        /// <summary>It did not.</summary>
        Ok,
        /// <summary>An index or a number is out of range.</summary>
        BadArgument,
        /// <summary>Nothing has that name or id.</summary>
        NotFound,
        /// <summary>The bytes are not a sound export or saved agent.</summary>
        BadBytes,
        /// <summary>The export's vocabulary no longer fits the bindings. The message names each change.</summary>
        Mismatch,
        /// <summary>A wrong type or count, a write to a fact, or another action's ticket.</summary>
        Misfit,
        /// <summary>The agent's event queue is full.</summary>
        QueueFull,
        /// <summary>A buffer is too small.</summary>
        NoRoom,
        /// <summary>The live link's port cannot be had, or the library lacks what was asked of it.</summary>
        Unavailable,
        /// <summary>A bug in Wits.</summary>
        Panic,
    }

    /// <summary>A call that the runtime refused, in the runtime's words. It changed no agent.</summary>
    public sealed class WitsException : Exception
    {
        internal WitsException(Status status, string message) : base(message) => Status = status;

        /// <summary>What sort of failure it was.</summary>
        public Status Status { get; }
    }

    internal static class Interop
    {
        [ThreadStatic] static byte[] utf8;

        public static void Check(this Status status)
        {
            if (status != Status.Ok) throw new WitsException(status, Text(Native.wits_last_error()));
        }

        public static T Given<T>(T argument, string name) where T : class =>
            argument ?? throw new ArgumentNullException(name);

        // The library trusts a count, so it must not pass the array's end.
        public static UIntPtr Count(Array items, int count)
        {
            if (count < 0 || count > (items?.Length ?? 0)) throw new ArgumentOutOfRangeException(nameof(count));
            return (UIntPtr)(uint)count;
        }

        public static UIntPtr Length(Array items) => (UIntPtr)(uint)items.Length;

        // In a buffer that the thread's next call reuses.
        public static byte[] Utf8(string text, string name)
        {
            if (Given(text, name).IndexOf('\0') >= 0) throw new ArgumentException("It holds a zero character.", name);
            int most = Encoding.UTF8.GetMaxByteCount(text.Length) + 1;
            if (utf8 == null || utf8.Length < most) utf8 = new byte[most];
            utf8[Encoding.UTF8.GetBytes(text, 0, text.Length, utf8, 0)] = 0;
            return utf8;
        }

        // .NET Standard 2.0 has no Marshal.PtrToStringUTF8. `owner` is what keeps the text.
        public static string Text(IntPtr start, Handle owner = null)
        {
            if (start == IntPtr.Zero) return null;
            int length = 0;
            while (Marshal.ReadByte(start, length) != 0) length++;
            var bytes = new byte[length];
            Marshal.Copy(start, bytes, 0, length);
            GC.KeepAlive(owner);
            return Encoding.UTF8.GetString(bytes);
        }
    }
}
