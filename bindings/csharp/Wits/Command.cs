using System;
using System.ComponentModel;

namespace Wits
{
    /// <summary>What a command asks for.</summary>
    public enum Op
    {
        /// <summary>Do an instant action.</summary>
        Do,
        /// <summary>Start a lasting action, keep its ticket, and report when it ends.</summary>
        Start,
        /// <summary>Give the action with this ticket new arguments.</summary>
        Update,
        /// <summary>Stop the action with this ticket. It needs no report.</summary>
        Cancel,
    }

    /// <summary>Something for the game to do. Its arguments can be read until its output is used again.</summary>
    public struct Command
    {
        readonly Output output;
        readonly int use, index;
        readonly RawCommand raw;
        readonly Program program;

        internal Command(Output output, int use, int index)
        {
            Native.wits_output_command(output.Still(use), index, out raw).Check();
            this.output = output;
            this.use = use;
            this.index = index;
            program = output.Program;
            Agent = output.Crowd[raw.Agent];
        }

        /// <summary>Who asks.</summary>
        public Agent Agent { get; }

        /// <summary>What to do with the action.</summary>
        public Op Op => raw.Op;

        /// <summary>The action's number.</summary>
        public int Action => raw.Action;

        /// <summary>Names one start of a lasting action, among all of one agent's.</summary>
        public uint Ticket => raw.Ticket;

        /// <summary>One for each of the action's parameters. A cancel has none.</summary>
        public int ArgumentCount => raw.ArgCount;

        Output Output => output ?? throw new InvalidOperationException("This command did not come from an output.");

        /// <summary>The argument for the parameter with this number.</summary>
        public Value Argument(int parameter)
        {
            Native.wits_output_argument(Output.Still(use), index, parameter, out var value).Check();
            return value;
        }

        /// <summary>An argument that is text. Each text is the same string every time.</summary>
        public string Text(int parameter)
        {
            var start = Argument(parameter).AsText;
            return program.Text(start, Output.Still(use));
        }

        /// <summary>For generated bindings.</summary>
        [EditorBrowsable(EditorBrowsableState.Never)]
        public Command BoundBy(string[] contract)
        {
            (program ?? Output.Program).BoundBy(contract);
            return this;
        }

        /// <summary>For generated bindings, which read the arguments of one action.</summary>
        [EditorBrowsable(EditorBrowsableState.Never)]
        public void Expect(int action)
        {
            if (Action != action) throw new InvalidOperationException("The command is for another action.");
            if (Op == Op.Cancel) throw new InvalidOperationException("A cancel has no arguments.");
        }
    }

    /// <summary>An output's commands, for a <c>foreach</c> that makes no garbage.</summary>
    public struct Commands
    {
        readonly Output output;
        readonly int use;
        int next;

        internal Commands(Output output, int use) : this()
        {
            Count = Native.wits_output_command_count(output.Still(use));
            this.output = output;
            this.use = use;
        }

        /// <summary>How many there are.</summary>
        public int Count { get; }

        /// <summary>One of them.</summary>
        public Command this[int index] => new Command(output, use, index);

        /// <summary>For <c>foreach</c>.</summary>
        public Command Current => this[next - 1];

        /// <summary>For <c>foreach</c>.</summary>
        public bool MoveNext() => next++ < Count;

        /// <summary>For <c>foreach</c>.</summary>
        public Commands GetEnumerator() => this;
    }
}
