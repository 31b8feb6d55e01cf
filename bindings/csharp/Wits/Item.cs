namespace Wits
{
    /// <summary>
    /// A kind of thing in a program. Those of one kind are numbered from 0, as are the parts of each.
    /// </summary>
    public enum Kind
    {
        /// <summary>A brain.</summary>
        Brain,
        /// <summary>Its parts are its options.</summary>
        Choice,
        /// <summary>A sense, memory, setting or fact.</summary>
        Value,
        /// <summary>Its parts are its columns.</summary>
        List,
        /// <summary>Its parts are the values that it carries.</summary>
        Event,
        /// <summary>Its parts are its parameters.</summary>
        Action,
        /// <summary>An action again. Its parts are the values that come with a report on it.</summary>
        Report,
        /// <summary>A named set of values for settings.</summary>
        Variant,
    }

    /// <summary>Who writes a value.</summary>
    public enum Role
    {
        /// <summary>For an item that is not a value.</summary>
        None,
        /// <summary>The game.</summary>
        Sense,
        /// <summary>The brain.</summary>
        Memory,
        /// <summary>The designer, unless the game overrides it for an agent.</summary>
        Setting,
        /// <summary>Rules.</summary>
        Fact,
    }

    /// <summary>A thing in a program, or a part of one. What does not apply is 0.</summary>
    public sealed class Item
    {
        readonly RawItem raw;

        internal Item(RawItem raw, Handle owner)
        {
            this.raw = raw;
            Name = Interop.Text(raw.Name, owner);
        }

        /// <summary>Its permanent id.</summary>
        public ulong Id => raw.Id;

        /// <summary>Null if the export is stripped.</summary>
        public string Name { get; }

        /// <summary>What it holds.</summary>
        public DataType Type => raw.Type;

        /// <summary>The number of the choice that it holds an option of.</summary>
        public int Choice => raw.Choice;

        /// <summary>Who writes it.</summary>
        public Role Role => raw.Role;

        /// <summary>How many parts it has.</summary>
        public int Parts => raw.Parts;

        /// <summary>The most records in a list.</summary>
        public int Most => raw.Most;

        /// <summary>Whether an action runs until the game reports on it.</summary>
        public bool IsLasting => raw.Lasting != 0;
    }
}
