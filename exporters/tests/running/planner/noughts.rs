//! The noughts-and-crosses sample, against every line of play.

use wits_exporters::{Names, export};
use wits_model::{Brain, Edit};
use wits_runtime::{Agent, Outcome, Output, Program, Value, ValueKey};
use wits_sketch::Sketch;

const EMPTY: u32 = 0;
const NOUGHT: u32 = 1;
const CROSS: u32 = 2;
const LINES: [[usize; 3]; 8] = [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

type Board = [u32; 9];

struct Table {
    player: Agent,
    squares: [ValueKey; 9],
    wins: usize,
    draws: usize,
}

fn has_line(board: Board, mark: u32) -> bool {
    LINES.iter().any(|line| line.iter().all(|square| board[*square] == mark))
}

fn with(mut board: Board, square: usize, mark: u32) -> Option<Board> {
    (std::mem::replace(&mut board[square], mark) == EMPTY).then_some(board)
}

impl Table {
    /// The planner is a brain by itself here, so that it can also move first.
    fn new() -> Self {
        let sample = Sketch { project: wits_project::Sample::named("noughts-and-crosses").unwrap().project() };
        let brain = Brain::new("Player", sample.project.brains.next_order(), sample.id("Best move"));
        let program =
            Program::load(&export(&sample.edited([Edit::PutBrain(brain)]).project, Names::Keep).unwrap()).unwrap();
        let squares = ["a1", "b1", "c1", "a2", "b2", "c2", "a3", "b3", "c3"].map(|name| program.value(name).unwrap());
        Self { player: program.brain("Player").unwrap().agent(0), squares, wins: 0, draws: 0 }
    }

    fn noughts_move(&mut self, board: Board) {
        let (mut player, mut output) = (self.player.clone(), Output::new());
        self.squares.iter().zip(board).for_each(|(key, mark)| player.set(*key, Value::Choice(mark)).unwrap());
        while player.outcome().is_none() {
            player.tick(1.0, &mut output);
        }
        let after = self.squares.map(|key| player.get(key).as_choice().unwrap());
        assert_eq!(player.outcome(), Some(Outcome::Done));
        let mut legal = (0..9).filter_map(|square| with(board, square, NOUGHT));
        assert!(legal.clone().any(|next| next == after), "{board:?} became {after:?}");
        assert_eq!(has_line(after, NOUGHT), legal.any(|next| has_line(next, NOUGHT)), "it put off a win in {board:?}");
        self.go_on(after, Self::crosses_move);
    }

    fn crosses_move(&mut self, board: Board) {
        (0..9).filter_map(|square| with(board, square, CROSS)).for_each(|next| self.go_on(next, Self::noughts_move));
    }

    fn go_on(&mut self, board: Board, next: fn(&mut Self, Board)) {
        assert!(!has_line(board, CROSS), "it lost: {board:?}");
        match (has_line(board, NOUGHT), board.contains(&EMPTY)) {
            (true, _) => self.wins += 1,
            (false, false) => self.draws += 1,
            (false, true) => next(self, board),
        }
    }
}

#[test]
fn it_loses_to_no_sequence_of_moves_whoever_begins() {
    for first in [Table::crosses_move, Table::noughts_move] {
        let mut table = Table::new();
        first(&mut table, [EMPTY; 9]);
        assert!(table.wins > 50 && table.draws > 0, "{} wins and {} draws", table.wins, table.draws);
    }
}
