using System.Reflection;

// A game's own types must not hide the wrapper's from the bindings.
class Agent { }

static class Program
{
    static void Main()
    {
        var field = typeof(HostileBindings.Bindings).GetField("Contract", BindingFlags.NonPublic | BindingFlags.Static);
        var bytes = System.Text.Encoding.UTF8.GetBytes(string.Join("\n", (string[])field.GetValue(null)) + "\n");
        using (var console = System.Console.OpenStandardOutput()) console.Write(bytes, 0, bytes.Length);
    }
}
