// The corridor of runtime/examples/guard.rs, in C#. docs/engines.md says how to build it.

using System;
using System.IO;
using System.Text;
using GuardBindings;
using Wits;

// In Unity this would be a MonoBehaviour, and in Godot a Node.
sealed class Corridor : IDisposable
{
    const float Dt = 1f / 60f;

    // What the guard's legs are doing. The brain decides which; how is the game's business.
    enum Legs { Still, Chasing, Walking }

    readonly Crowd guards;
    readonly Agent guard;
    readonly Output output = new Output();
    float thief = -15, position, goal, speed;
    Legs legs;
    uint ticket;

    Corridor(byte[] export)
    {
        using (var program = Bindings.Load(export)) guards = new Crowd(program.Brain(BrainName.Guard));
        guards.Optimize();
        guard = guards.Add(seed: 7);
    }

    void Update(int frame)
    {
        // 1. Tell the brain what it senses.
        bool inSight = Math.Abs(thief - position) < 5;
        guard.SetSeesEnemy(inSight);
        if (inSight) guard.SetEnemyPosition(new Point(thief, 0, 0));
        if (frame == 60) guard.PostNoise(new Point(thief, 0, 0));

        // 2. Let it think. The first tick starts it.
        guards.Tick(Dt, output);
        foreach (var fault in output.Faults) Console.Error.WriteLine(fault);

        // 3. Do what it asks.
        foreach (var command in output.Commands) Console.WriteLine($"{frame,4} {Obey(command)}");

        // 4. Move the world, and report on what has ended.
        thief += 4 * Dt;
        if (legs == Legs.Chasing)
        {
            Step(thief, 2);
        }
        else if (legs == Legs.Walking && Math.Abs(goal - position) < 0.1f)
        {
            guard.ReportMoveTo(ticket, Outcome.Done);
            legs = Legs.Still;
        }
        else if (legs == Legs.Walking)
        {
            Step(goal, speed);
        }
    }

    string Obey(Command command)
    {
        if (command.Op == Op.Cancel)
        {
            legs = Legs.Still;
            return $"cancel #{command.Ticket}";
        }
        switch (command.Which())
        {
            case ActionName.Say:
                return $"say {command.AsSay().Text}";
            case ActionName.Chase:
                legs = Legs.Chasing;
                return $"chase #{command.Ticket}";
            case ActionName.MoveTo:
                var move = command.AsMoveTo();
                bool runs = move.Gait == Gait.Run;
                legs = Legs.Walking;
                goal = move.Point.X;
                speed = runs ? 3 : 1.5f;
                ticket = command.Ticket;
                return FormattableString.Invariant($"{(runs ? "run" : "walk")} #{ticket} to {(int)(goal * 1000)} mm");
            default:
                return $"cannot do action {command.Action}";
        }
    }

    void Step(float to, float pace) => position += Math.Min(Math.Max(to - position, -pace * Dt), pace * Dt);

    public void Dispose()
    {
        guards.Dispose();
        output.Dispose();
    }

    static void Main(string[] arguments)
    {
        Console.OutputEncoding = new UTF8Encoding(false);
        string path = arguments.Length > 0 ? arguments[0] : "runtime/examples/guard.witsb";
        using (var game = new Corridor(File.ReadAllBytes(path)))
        {
            for (int frame = 0; frame < 20 * 60; frame++) game.Update(frame);
        }
    }
}
