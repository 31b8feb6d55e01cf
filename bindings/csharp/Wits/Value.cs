using System;
using System.Runtime.InteropServices;

namespace Wits
{
    /// <summary>What a <see cref="Value"/> holds.</summary>
    public enum DataType
    {
        /// <summary>For an item that holds no single value.</summary>
        None,
        /// <summary>Yes or no.</summary>
        Flag,
        /// <summary>Durations are in seconds and angles in degrees.</summary>
        Number,
        /// <summary>One of a choice's options.</summary>
        Choice,
        /// <summary>x, y and z.</summary>
        Point,
        /// <summary>The game's own handle for something, or none.</summary>
        Entity,
        /// <summary>Constant text, which <see cref="Command.Text"/> reads.</summary>
        Text,
    }

    /// <summary>A place or a direction, in the game's own axes.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Point
    {
        /// <summary>Its first part.</summary>
        public float X;

        /// <summary>Its second part.</summary>
        public float Y;

        /// <summary>Its third part.</summary>
        public float Z;

        /// <summary>From its parts.</summary>
        public Point(float x, float y, float z)
        {
            X = x;
            Y = y;
            Z = z;
        }

        /// <inheritdoc/>
        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
    }

    /// <summary>A sense, a memory or an argument. Reading it as another type throws.</summary>
    [StructLayout(LayoutKind.Sequential)]
    public struct Value
    {
        internal const ulong Nobody = ulong.MaxValue;

        [ThreadStatic] static Value[] scratch;

        ulong entity;
        readonly IntPtr text;
        Point point;
        float number;
        int choice;
        DataType type;
        byte flag;

        /// <summary>Yes or no.</summary>
        public static Value Flag(bool flag) => new Value { type = DataType.Flag, flag = (byte)(flag ? 1 : 0) };

        /// <summary>A number.</summary>
        public static Value Number(float number) => new Value { type = DataType.Number, number = number };

        /// <summary>The option with this number.</summary>
        public static Value Choice(int option) => new Value { type = DataType.Choice, choice = option };

        /// <summary>A point.</summary>
        public static Value Point(Point point) => new Value { type = DataType.Point, point = point };

        /// <summary>The game's handle for something. Null and <c>ulong.MaxValue</c> are none.</summary>
        public static Value Entity(ulong? entity) => new Value { type = DataType.Entity, entity = entity ?? Nobody };

        /// <summary>An array at least this long, which the thread's next call reuses.</summary>
        public static Value[] Scratch(int length) =>
            scratch != null && scratch.Length >= length ? scratch : scratch = new Value[length];

        /// <summary>What it holds.</summary>
        public DataType Type => type;

        /// <summary>The flag.</summary>
        public bool AsFlag => As(DataType.Flag, flag != 0);

        /// <summary>The number.</summary>
        public float AsNumber => As(DataType.Number, number);

        /// <summary>The option's number.</summary>
        public int AsChoice => As(DataType.Choice, choice);

        /// <summary>The point.</summary>
        public Point AsPoint => As(DataType.Point, point);

        /// <summary>The handle, or null for none.</summary>
        public ulong? AsEntity => As(DataType.Entity, entity) == Nobody ? (ulong?)null : entity;

        internal IntPtr AsText => As(DataType.Text, text);

        T As<T>(DataType wanted, T content) =>
            type == wanted ? content : throw new InvalidOperationException($"Its type is {type}, not {wanted}.");
    }
}
