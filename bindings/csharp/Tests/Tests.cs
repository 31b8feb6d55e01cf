// Plays the files that `cargo run -p wits-exporters --example kit` writes, through the wrapper and the library.

using System;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Threading.Tasks;
using KitBindings;
using Wits;

static class Tests
{
    static readonly Output output = new Output();

    static void Check(bool holds, [CallerLineNumber] int line = 0)
    {
        if (!holds) throw new Exception($"Line {line} does not hold.");
    }

    static T Throws<T>(string words, Action attempt, [CallerLineNumber] int line = 0) where T : Exception
    {
        try { attempt(); }
        catch (T thrown) when (thrown.Message.Contains(words)) { return thrown; }
        throw new Exception($"Line {line} threw nothing.");
    }

    static Program Load(string name) => Bindings.Load(File.ReadAllBytes(name + ".witsb"));

    static Agent Hunter(Program program) => new Crowd(program.Brain(BrainName.Brain)).Add(0);

    static readonly PilesRecord[] piles =
    {
        new PilesRecord { Thing = null, Distance = 2, Amount = 0 },
        new PilesRecord { Thing = 3, Distance = 4, Amount = 20 },
    };

    static void AHuntGoesTheSameIn(string export)
    {
        var agent = Hunter(Load(export));
        agent.SetPiles(piles);
        agent.SetSpots(new[] { new SpotsRecord { Place = new Point(0, 2, 0), Sky = Sky.Rain, Free = true } }.ToList());
        Check(agent.GetList(0)[3].AsEntity == 3 && agent.GetTarget() == null && !agent.IsRunning);
        agent.Start(output);
        Check(agent.IsRunning && agent.NextDeadline == 100 && agent.Outcome == null);
        agent.PostShot(gap: 2.5f, enemy: 77, weather: Sky.Snow);
        agent.Tick(0.5, output);
        Command say = output.Commands[0], search = output.Commands[1];
        Check(say.Op == Op.Do && say.Which() == ActionName.Say && say.AsSay().Text == "Größe");
        var args = search.AsSearch();
        Check(search.Op == Op.Start && args.Who == 77 && args.Sky == Sky.Snow && args.Speed == 2.5f);
        Check(agent.GetTarget() == 3 && agent.GetTries() == 1 && agent.Running().Single().Ticket == search.Ticket);
        Throws<InvalidOperationException>("another action", () => say.AsSearch());

        agent.ReportSearch(search.Ticket, Outcome.Done, found: 6, forecast: Sky.Rain);
        agent.PostGo();
        agent.Tick(0.5, output);
        Throws<InvalidOperationException>("used again", () => say.AsSay());
        Check(output.Commands[0].Which() == ActionName.Wave && agent.GetForecast() == Sky.Rain && agent.GetFound() == 6);
        agent.PostGo();
        agent.Tick(0.5, output);
        Check(output.Faults.Single().Kind == FaultKind.DividedByZero);
        Check(output.Faults[0].Message.Contains("by zero"));
        agent.Tick(100, output);
        Check(agent.Outcome == Outcome.Failed && agent.Time == 101.5);
    }

    static void AGamblerTakesVariantsAndLearnsIn(string export)
    {
        var agent = new Crowd(Load(export).Brain(BrainName.Gambler)).Add(0);
        agent.ApplyVariant(VariantName.Veteran);
        Check(agent.GetAlarm() == 20);
        agent.Blend(VariantName.Rookie, VariantName.Veteran, 0.25f);
        Check(agent.GetAlarm() == 50);
        agent.ApplyVariant(null);
        Check(agent.GetAlarm() == 10 && agent.Crowd.Brain.Program.Count(Kind.Variant) == 2);
        Throws<WitsException>("no variant 2", () => agent.ApplyVariant(2));

        agent.PostHit();
        agent.Tick(0, output);
        Check(agent.Learned().Select(it => it.Factor).OrderBy(it => it).SequenceEqual(new[] { 0.5f, 2f }));
        agent.Unlearn();
        Check(agent.Learned().All(it => it.Factor == 1 && it.Link != 0));
    }

    static void ThingsAreFoundByName()
    {
        var program = Program.Load(File.ReadAllBytes("first.witsb"));
        var weather = program.Item(Kind.Value, program.Find(Kind.Value, "weather"));
        Check(weather.Type == DataType.Choice && weather.Role == Role.Sense && program.Name(weather.Id) == "weather");
        Check(program.FindPart(Kind.Choice, weather.Choice, "snow") == 2 && program.Name(0) == null);
        var search = program.Find(Kind.Action, "search");
        Check(program.Item(Kind.Action, search).IsLasting && program.Part(Kind.Report, search, 1).Name == "forecast");
        Check(program.Count(Kind.List) == 2 && program.Item(Kind.List, 0).Most == PilesRecord.Most);
        Check(Throws<WitsException>("called \"größe\"", () => program.Brain("größe")).Status == Status.NotFound);

        var judge = new Crowd(program.Brain("Judge")).Add(0);
        judge.Tick(0, output);
        Check(judge.Get(program.Find(Kind.Value, "hurt")).AsFlag);
        Throws<InvalidOperationException>("did not load", () => judge.GetHurt());
        var bound = Load("shuffled").Brain(BrainName.Judge);
        Check(bound.UsesHealth() && !bound.UsesPiles());
    }

    static void MisuseThrows()
    {
        Check(Throws<WitsException>("seen was a flag", () => Load("broken")).Status == Status.Mismatch);
        Check(Throws<WitsException>("empty", () => Bindings.Load(new byte[0])).Status == Status.BadBytes);
        Throws<ArgumentNullException>("export", () => Bindings.Load(null));
        var program = Load("first");
        var agent = Hunter(program);
        Check(Throws<WitsException>("weather", () => agent.SetWeather((Sky)9)).Status == Status.Misfit);
        Throws<WitsException>("no agent", () => agent.Crowd[-1].SetSeen(true));
        Throws<ArgumentOutOfRangeException>("count", () => agent.SetList(0, new Value[2], 3));
        Throws<ArgumentNullException>("output", () => agent.Tick(0, null));
        Throws<InvalidOperationException>("Flag", () => Console.Write(Value.Flag(true).AsNumber));
        Throws<InvalidOperationException>("crowd", () => default(Agent).SetSeen(true));
        program.Dispose();
        agent.PostShot(1, 1, Sky.Sun);
        agent.Tick(0, output);
        agent.Crowd.Dispose();
        Check(output.Commands[0].AsSay().Text == "Größe");
        Throws<ObjectDisposedException>("", () => agent.SetSeen(true));
    }

    static void AgentsAreSavedAndMoved()
    {
        var first = Load("first");
        var agent = Hunter(first);
        agent.SetPiles(piles);
        agent.PostShot(1, 77, Sky.Sun);
        agent.Tick(1, output);
        uint ticket = output.Commands[1].Ticket;
        var saved = SavedAgent.FromBytes(agent.Save().ToBytes());
        Check(saved.Fingerprint == first.Fingerprint && saved.BrainId == agent.Crowd.Brain.Id);
        saved.RemapEntities(old => old == 77 ? 900 : (ulong?)null);
        var twin = agent.Crowd.Restore(saved, output);
        Check(output.Changes.Length == 0 && twin.GetEnemy() == 900 && twin.GetTarget() == null);
        agent.Crowd.SwapRemove(agent.Index);
        Check(agent.Crowd.Count == 1 && agent.GetEnemy() == 900);

        agent.Crowd.MoveTo(Load("cut"), output);
        var cancel = output.Commands[0];
        Check(cancel.Op == Op.Cancel && cancel.Which() == ActionName.Search && cancel.Ticket == ticket);
        var changes = output.Changes.Select(it => $"{it.Kind} {it.Name} {it.Ticket}");
        Check(string.Join(" ", changes) == $"Lost Hunt 0 Cancelled search {ticket}");
        agent.PostHit();
        agent.Tick(1, output);
        Check(!Enum.IsDefined(typeof(ActionName), output.Commands[0].Which()) && agent.GetForecast() > Sky.Snow);
    }

    static void ThreadsShareACrowd()
    {
        var crowd = new Crowd(Load("shuffled").Brain(BrainName.Brain));
        for (ulong seed = 0; seed < 1000; seed++) crowd.Add(seed);
        var hunted = new ulong?[1000];
        Parallel.For(0, 10, share =>
        {
            using (var own = new Output())
            {
                for (int at = share * 100; at < share * 100 + 100; at++) crowd[at].PostShot(1, (ulong)at, Sky.Sun);
                crowd.Tick(share * 100, 100, 0.1, own);
                foreach (var command in own.Commands)
                {
                    if (command.Which() == ActionName.Search) hunted[command.Agent.Index] = command.AsSearch().Who;
                    else Check(command.AsSay().Text == "Größe");
                }
            }
        });
        Check(hunted.Select((who, at) => who == (ulong)at).All(same => same));
    }

    static void TicksMakeNoGarbage()
    {
        var program = Load("first");
        var agent = Hunter(program);
        using (var link = new Link("Test", port: 0))
        using (var scheduler = new Scheduler(new[] { new Level(50, 8) }))
        {
            Check(link.Port != 0 && !link.IsAttached && link.TakeTrouble() == null);
            var taken = Throws<WitsException>($"port {link.Port}", () => new Link("Second", link.Port));
            Check(taken.Status == Status.Unavailable);
            long before = 0;
            int letters = 0;
            for (int frame = 0; frame < 1010; frame++)
            {
                if (frame == 10) before = GC.GetAllocatedBytesForCurrentThread();
                Check(link.Poll(program) == null);
                agent.SetPiles(piles);
                agent.SetHome(new Point(1, 2, 3));
                if (frame % 2 == 0) agent.PostShot(1, agent.GetTarget(), Sky.Rain);
                scheduler.BeginFrame(0.25);
                Check(scheduler.HasTurn(agent, 99, out var turn) && turn.Dt == 0.25 && turn.Level == 1);
                Check(frame == 0 || turn.Cause == Cause.News);
                link.Watch(1, "Wächter", agent, turn.Dt);
                agent.Tick(turn.Dt, output);
                foreach (var fault in output.Faults) Check(false);
                foreach (var command in output.Commands)
                {
                    if (command.Which() == ActionName.Say) letters += command.AsSay().Text.Length;
                    if (command.Op != Op.Start) continue;
                    agent.ReportSearch(command.Ticket, Outcome.Done, 1, command.AsSearch().Sky);
                }
            }
            Check(GC.GetAllocatedBytesForCurrentThread() == before && letters == 505 * 5);
            // The meter does move.
            Check(agent.Save().ToBytes().Length > 0 && GC.GetAllocatedBytesForCurrentThread() > before);
            link.Forget(1);
            link.Refuse("no edit came");
        }
    }

    static void Main()
    {
        AHuntGoesTheSameIn("first");
        AHuntGoesTheSameIn("shuffled");
        AGamblerTakesVariantsAndLearnsIn("first");
        AGamblerTakesVariantsAndLearnsIn("shuffled");
        ThingsAreFoundByName();
        MisuseThrows();
        AgentsAreSavedAndMoved();
        ThreadsShareACrowd();
        TicksMakeNoGarbage();
        // Most of the handles above were never disposed of.
        GC.Collect();
        GC.WaitForPendingFinalizers();
        Console.WriteLine("The C# tests pass.");
    }
}
