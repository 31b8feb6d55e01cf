//! A game that was compiled against the first version of the kit.

mod hostile;
mod kit;

use kit::{Bindings, Command, Lasting, PilesRecord, SayArgs, SearchArgs, Sky, SpotsRecord, VariantName};
use wits_runtime::bind::Writable;
use wits_runtime::{Agent, Crowd, InputError, Outcome, Output, Program};

type Played = Result<(), Box<dyn std::error::Error>>;

fn load(file: &str) -> Program {
    Program::load(&std::fs::read(file).unwrap()).unwrap()
}

fn hunt(kit: &Bindings, agent: &mut Agent<impl Writable>) -> Played {
    let pile = |thing, distance, amount| PilesRecord { thing: Some(thing), distance, amount };
    kit.set_piles(agent, &[pile(1, 2.0, 0.0), pile(2, 9.0, 1.0), pile(3, 4.0, 20.0)])?;
    let spot = |y, sky, free| SpotsRecord { place: [0.0, y, 0.0], sky, free };
    let spots = [spot(2.0, Sky::Rain, true), spot(2.0, Sky::Snow, true), spot(0.0, Sky::Rain, true)];
    kit.set_spots(agent, &spots)?;
    let too_many = kit.set_spots(agent, &[spots[0]; SpotsRecord::MOST + 1]);
    assert_eq!(too_many, Err(InputError::TooManyRecords { found: 5, most: 4 }));
    assert_eq!(kit.get_weather(agent)?, Some(Sky::Sun));
    kit.post_shot(agent, 2.5, Some(77), Sky::Snow)?;

    let output = &mut Output::new();
    agent.tick(0.1, output);
    let commands: Vec<Command> = kit.commands(output).collect();
    let [Command::Say(SayArgs { text: "Größe" }), Command::Search(Lasting::Start(ticket, args))] = commands[..] else {
        panic!("{commands:?}");
    };
    assert_eq!(args, SearchArgs { who: Some(77), sky: Some(Sky::Snow), speed: 2.5 });
    assert_eq!((kit.get_target(agent)?, kit.get_tries(agent)?), (Some(3), 1.0));

    kit.set_gap(agent, 4.0)?;
    agent.tick(0.1, output);
    assert!(kit.commands(output).eq([Command::Search(Lasting::Update(ticket, SearchArgs { speed: 4.0, ..args }))]));

    assert_eq!(kit.report_move_to(agent, ticket, Outcome::Done), Err(InputError::OtherAction));
    kit.report_search(agent, ticket, Outcome::Done, 6.0, Sky::Rain)?;
    agent.tick(0.1, output);
    assert!(kit.commands(output).eq([Command::Wave]));
    assert_eq!((kit.get_found(agent)?, kit.get_forecast(agent)?), (6.0, Some(Sky::Rain)));

    kit.post_shot(agent, 0.0, None, Sky::Sun)?;
    agent.tick(0.1, output);
    agent.stop(output);
    assert!(matches!(kit.commands(output).next(), Some(Command::Search(Lasting::Cancel(its))) if its != ticket));
    Ok(())
}

fn main() -> Played {
    let (first, shuffled) = (Bindings::new(&load("first.witsb"))?, Bindings::new(&load("shuffled.witsb"))?);
    let output = &mut Output::new();
    for kit in [&first, &shuffled] {
        hunt(kit, &mut kit.brain_brain().agent(0))?;
        let mut crowd = Crowd::new(kit.brain_brain());
        (0..2).for_each(|seed| _ = crowd.add(seed));
        hunt(kit, &mut crowd.get_mut(1).unwrap())?;
        assert_eq!(crowd.iter().map(|agent| kit.get_found(&agent)).collect::<Result<Vec<_>, _>>()?, [0.0, 6.0]);

        let mut judge = kit.brain_judge().agent(0);
        for (health, hurt) in [(80.0, false), (10.0, true)] {
            kit.set_health(&mut judge, health)?;
            judge.tick(0.1, output);
            assert_eq!(kit.get_hurt(&judge)?, hurt);
        }
        let mut gambler = kit.brain_gambler().agent(0);
        kit.apply_variant(&mut gambler, Some(VariantName::Veteran))?;
        assert_eq!(kit.get_alarm(&gambler)?, 20.0);
        kit.blend(&mut gambler, Some(VariantName::Rookie), None, 0.5)?;
        assert_eq!(kit.get_alarm(&gambler)?, 35.0);

        assert!(kit.uses_piles(kit.brain_brain()) && !kit.uses_piles(kit.brain_judge()));
        assert!(kit.uses_health(kit.brain_judge()) && !kit.uses_heard(kit.brain_judge()));
    }

    let mut agent = shuffled.brain_brain().agent(0);
    assert_eq!(first.post_hit(&mut agent), Err(InputError::OtherProgram));
    shuffled.post_hit(&mut agent)?;
    agent.tick(0.1, output);
    assert!(matches!(shuffled.commands(output).next(), Some(Command::Unknown(_))));
    assert_eq!(shuffled.get_forecast(&agent)?, None);

    let refusal = Bindings::new(&load("broken.witsb")).unwrap_err().to_string();
    assert!(refusal.contains("seen was a flag") && refusal.contains("look_around is gone"), "{refusal}");

    let program = load("hostile.witsb");
    hostile::Bindings::new(&program)?;
    // The contract's names come out in this message.
    let refusal = hostile::Bindings::new(&load("first.witsb")).unwrap_err().to_string();
    for name in ["\\u0041", "\"", "*/", "体力", "a\u{202e}b", "{0}", "e\u{301}"] {
        assert!(refusal.contains(&format!("The sense {name} is gone.")), "{name}");
    }
    println!("played");
    Ok(())
}
