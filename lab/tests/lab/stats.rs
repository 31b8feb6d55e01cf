use wits_lab::stats::{Bins, Estimate, amount};
use wits_model::experiment::Unit;

fn seconds() -> Unit {
    Unit::Named("s".to_owned())
}

fn interval(values: &[f64], unit: &Unit) -> [f64; 2] {
    <[f64; 2]>::from(Estimate::of(values, unit).unwrap().interval.unwrap()).map(|it| (it * 1e4).round() / 1e4)
}

fn wins(won: usize, of: usize) -> Vec<f64> {
    (0..of).map(|run| f64::from(run < won)).collect()
}

#[test]
fn a_share_has_wilsons_interval_even_at_its_ends() {
    assert_eq!(interval(&wins(81, 263), &Unit::Share), [0.2553, 0.3662]);
    assert_eq!(interval(&wins(0, 20), &Unit::Share), [0.0, 0.1611]);
    assert_eq!(interval(&wins(20, 20), &Unit::Share), [0.8389, 1.0]);
}

#[test]
fn a_mean_has_students_interval_and_one_number_has_none() {
    assert_eq!(interval(&[1.0, 3.0], &seconds()), [-10.706, 14.706]);
    // Eleven numbers from -5 to 5 have a standard error of 1, and t is 2.228 with ten degrees of freedom.
    let [low, high] = interval(&(-5..=5).map(f64::from).collect::<Vec<_>>(), &seconds());
    assert!((high - 2.228).abs() < 0.001 && low == -high, "{high}");
    assert_eq!((Estimate::of(&[4.0], &seconds()).unwrap().interval, Estimate::of(&[], &Unit::Share)), (None, None));
}

#[test]
fn nineteen_intervals_in_twenty_hold_the_truth() {
    let mut random = fastrand::Rng::with_seed(1);
    for (unit, runs, truth) in
        [(Unit::Share, 200, 0.7), (Unit::Share, 60, 0.1), (seconds(), 12, 0.5), (seconds(), 90, 0.5)]
    {
        let holding = (0..4000).filter(|_| {
            let draw = |_| if unit == Unit::Share { f64::from(random.f64() < truth) } else { random.f64() };
            let [low, high] = interval(&(0..runs).map(draw).collect::<Vec<_>>(), &unit);
            (low..=high).contains(&truth)
        });
        let count = holding.count();
        assert!((3720..3890).contains(&count), "{count} of 4,000, with {runs} runs");
    }
}

#[test]
fn bins_are_few_and_hold_every_value_at_any_scale() {
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..2000 {
        let [offset, span] = [(); 2].map(|()| 10_f64.powi(random.i32(-6..30)) * (random.f64() - 0.5));
        let values: Vec<f64> = (0..random.usize(1..6)).map(|_| offset + span * random.f64()).collect();
        let bins = Bins::around(values.iter().copied());
        assert!(bins.count <= 22, "{bins:?}");
        for value in values {
            let (bin, slack) = (bins.of(value), bins.width * 1e-6);
            assert!((bins.start(bin) - slack..bins.start(bin + 1) + slack).contains(&value), "{value} in {bins:?}");
        }
    }
    assert_eq!(Bins::around([0.0, 3.0].into_iter()), Bins { from: 0.0, width: 1.0, count: 4 });
    assert_eq!(Bins::around([0.1, 0.3, 2.0].into_iter()).of(0.3), 2);
}

#[test]
fn amounts_have_three_figures() {
    let texts = [0.0, 12.3456, 0.012_345, 1234.4, -1e-9, 100.0].map(|it| amount(it, &seconds()));
    assert_eq!(texts, ["0 s", "12.3 s", "0.0123 s", "1234 s", "0 s", "100 s"]);
    assert_eq!([0.7, 0.6666, 1.0].map(|it| amount(it, &Unit::Share)), ["70%", "66.7%", "100%"]);
}
