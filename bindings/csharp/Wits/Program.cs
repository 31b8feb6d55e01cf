using System;
using System.Collections.Generic;
using System.ComponentModel;
using System.Runtime.InteropServices;
using System.Text;

namespace Wits
{
    /// <summary>A loaded export. It never changes, and any thread may use it. Its crowds outlive it.</summary>
    public sealed class Program : IDisposable
    {
        internal readonly ProgramHandle Handle;
        internal readonly string[] Contract;
        readonly Dictionary<long, string> texts = new Dictionary<long, string>();

        internal Program(IntPtr pointer, string[] contract)
        {
            Handle = new ProgramHandle(pointer);
            Contract = contract;
        }

        /// <summary>Loads a .witsb file. Its things are numbered in its own order, so look them up.</summary>
        public static Program Load(byte[] export)
        {
            CheckVersion();
            var length = Interop.Length(Interop.Given(export, nameof(export)));
            Native.wits_program_load(export, length, out var program).Check();
            return new Program(program, null);
        }

        /// <summary>
        /// Loads a .witsb file, and numbers its things as a contract says. Generated bindings call this.
        /// </summary>
        public static Program Load(byte[] export, string[] contract)
        {
            CheckVersion();
            var length = Interop.Length(Interop.Given(export, nameof(export)));
            var lines = new IntPtr[Interop.Given(contract, nameof(contract)).Length];
            try
            {
                for (int at = 0; at < lines.Length; at++)
                {
                    byte[] line = Encoding.UTF8.GetBytes(contract[at] + '\0');
                    Marshal.Copy(line, 0, lines[at] = Marshal.AllocHGlobal(line.Length), line.Length);
                }
                Native.wits_program_load_bound(export, length, lines, Interop.Length(lines), out var program).Check();
                return new Program(program, contract);
            }
            finally
            {
                foreach (var line in lines) Marshal.FreeHGlobal(line);
            }
        }

        static void CheckVersion()
        {
            if (Native.wits_version() >= Native.Version) return;
            throw new WitsException(Status.Unavailable, "The wits_c library is older than its C# wrapper. Rebuild it.");
        }

        /// <summary>A hash of its logic. Names and layout do not count.</summary>
        public ulong Fingerprint
        {
            get
            {
                Native.wits_program_fingerprint(Handle, out var fingerprint).Check();
                return fingerprint;
            }
        }

        /// <summary>The brain with this number.</summary>
        public Brain Brain(int number) => new Brain(this, number);

        /// <summary>The brain with this name.</summary>
        public Brain Brain(string name) => Brain(Find(Kind.Brain, name));

        /// <summary>How many things of a kind it has.</summary>
        public int Count(Kind kind)
        {
            Native.wits_program_count(Handle, kind, out var count).Check();
            return count;
        }

        /// <summary>The number of the thing with this name. It throws if there is none.</summary>
        public int Find(Kind kind, string name)
        {
            Native.wits_program_find(Handle, kind, Interop.Utf8(name, nameof(name)), out var number).Check();
            return number;
        }

        /// <summary>The number of the thing with this permanent id. It throws if there is none.</summary>
        public int FindId(Kind kind, ulong id)
        {
            Native.wits_program_find_id(Handle, kind, id, out var number).Check();
            return number;
        }

        /// <summary>The number of a thing's part with this name, such as a choice's option.</summary>
        public int FindPart(Kind kind, int number, string name)
        {
            Native.wits_program_find_part(Handle, kind, number, Interop.Utf8(name, nameof(name)), out var part).Check();
            return part;
        }

        /// <summary>Describes a thing.</summary>
        public Item Item(Kind kind, int number)
        {
            Native.wits_program_item(Handle, kind, number, out var item).Check();
            return new Item(item, Handle);
        }

        /// <summary>Describes a part of a thing.</summary>
        public Item Part(Kind kind, int number, int part)
        {
            Native.wits_program_part(Handle, kind, number, part, out var item).Check();
            return new Item(item, Handle);
        }

        /// <summary>The name of anything with a permanent id, or null.</summary>
        public string Name(ulong id)
        {
            var status = Native.wits_program_name(Handle, id, out var name);
            if (status == Status.NotFound) return null;
            status.Check();
            return Interop.Text(name, Handle);
        }

        /// <summary>For generated bindings, whose numbers hold good only for the programs that they loaded.</summary>
        [EditorBrowsable(EditorBrowsableState.Never)]
        public Program BoundBy(string[] contract) => ReferenceEquals(Contract, contract)
            ? this
            : throw new InvalidOperationException("These bindings did not load this program. Use their Bindings.Load.");

        // Each is decoded once, so that ticks make no garbage.
        internal string Text(IntPtr start, Handle owner)
        {
            lock (texts)
            {
                if (texts.TryGetValue((long)start, out var text)) return text;
                return texts[(long)start] = Interop.Text(start, owner);
            }
        }

        /// <inheritdoc/>
        public void Dispose() => Handle.Dispose();
    }

    /// <summary>One of a program's brains, from which a <see cref="Crowd"/> is made.</summary>
    public sealed class Brain
    {
        internal Brain(Program program, int number)
        {
            Id = program.Item(Kind.Brain, number).Id;
            Program = program;
            Number = number;
        }

        /// <summary>The program that it is part of.</summary>
        public Program Program { get; }

        /// <summary>Its number there.</summary>
        public int Number { get; }

        /// <summary>Its permanent id.</summary>
        public ulong Id { get; }

        /// <summary>
        /// Whether its agents keep a value or a list. A game need not work out a sense that they do not.
        /// </summary>
        public bool Uses(Kind kind, int number)
        {
            Native.wits_program_uses(Program.Handle, Number, kind, number, out var uses).Check();
            return uses != 0;
        }

        /// <summary>For generated bindings.</summary>
        [EditorBrowsable(EditorBrowsableState.Never)]
        public Brain BoundBy(string[] contract)
        {
            Program.BoundBy(contract);
            return this;
        }
    }
}
