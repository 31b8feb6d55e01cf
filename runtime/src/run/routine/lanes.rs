//! Registers for several agents at once. Each agent has a lane: its place in every register, and its block.

use alloc::vec::Vec;

use crate::block::{self, FOREVER, Time, Words};
use crate::load::Header;
use crate::plan::routine::{CONSTANTS, Code, DT, Fork, NOW, Register, WINDOW};

/// With `N` lanes.
#[derive(Clone, Debug, Default)]
pub(super) struct Registers<const N: usize> {
    words: Vec<[u32; N]>,
    /// The first is never used: the time now comes from the block.
    times: Vec<[Time; N]>,
}

pub(super) struct Lanes<'l, const N: usize> {
    pub words: &'l mut [[u32; N]],
    times: &'l mut [[Time; N]],
    pub blocks: &'l mut [u32],
    pub dt: Time,
}

pub(super) struct Lane<'l, const N: usize> {
    words: &'l mut [[u32; N]],
    times: &'l mut [[Time; N]],
    blocks: &'l mut [u32],
    dt: Time,
    /// Where its own block is.
    start: usize,
    number: usize,
}

impl<const N: usize> Registers<N> {
    /// Fills in what all of so many agents share.
    #[inline(always)]
    pub fn prepare(&mut self, code: &Code, dt: Time, agents: usize) {
        if self.words.len() < code.word_registers || self.times.len() < code.time_registers {
            self.words.resize(code.word_registers.max(self.words.len()), [0; N]);
            self.times.resize(code.time_registers.max(self.times.len()), [0; N]);
        }
        let fill = |register: &mut [u32; N], bits: u32| register[..agents.min(N)].fill(bits);
        self.words[CONSTANTS].iter_mut().zip(&code.constants).for_each(|(register, bits)| fill(register, *bits));
        fill(&mut self.words[usize::from(DT)], block::seconds(dt).to_bits());
    }

    #[inline(always)]
    pub fn over<'l>(&'l mut self, blocks: &'l mut [u32], dt: Time) -> Lanes<'l, N> {
        Lanes { words: &mut self.words, times: &mut self.times, blocks, dt }
    }
}

impl<const N: usize> Lanes<'_, N> {
    /// A local copy, whose fields a loop need not read again after each store.
    #[inline(always)]
    pub fn reborrow(&mut self) -> Lanes<'_, N> {
        Lanes { words: self.words, times: self.times, blocks: self.blocks, dt: self.dt }
    }
    #[inline(always)]
    pub fn lane(&mut self, number: usize, start: usize) -> Lane<'_, N> {
        Lane { words: self.words, times: self.times, blocks: self.blocks, dt: self.dt, start, number }
    }

    /// Swaps each pair of lanes, in the registers that are in use at a test.
    #[inline(always)]
    pub fn swap(&mut self, code: &Code, fork: Fork, pairs: impl Iterator<Item = (usize, usize)> + Clone) {
        let (window, rest) = self.words.split_at_mut(CONSTANTS.end);
        for register in window[..code.window].iter_mut().chain(&mut rest[..fork.words.into()]) {
            pairs.clone().for_each(|(a, b)| register.swap(a, b));
        }
        for register in &mut self.times[1..][..fork.times.into()] {
            pairs.clone().for_each(|(a, b)| register.swap(a, b));
        }
    }
}

impl<const N: usize> Lane<'_, N> {
    /// Fills in what a routine expects to find.
    #[inline(always)]
    pub fn begin(&mut self) {
        let (registers, words) = (&mut self.words[..WINDOW.len()], &self.blocks[self.start + WINDOW.start..]);
        let copy = |(register, word): (&mut [u32; N], &u32)| register[self.number] = *word;
        // A length that is known is worth a second copy of the loop.
        match words.get(..WINDOW.len()) {
            Some(window) => registers.iter_mut().zip(window).for_each(copy),
            None => registers.iter_mut().zip(words).for_each(copy),
        }
    }

    #[inline(always)]
    pub fn end(&mut self, status: u32) {
        let now = self.now();
        let header = &mut self.blocks[self.start..][..Header::AFTER_CLOCK];
        header[Header::STATUS] = status;
        header.set_time(Header::CLOCK, now);
    }

    #[inline(always)]
    pub fn now(&self) -> Time {
        (self.stored_time(Header::CLOCK as u32) + self.dt).min(FOREVER)
    }

    #[inline(always)]
    pub fn word(&self, register: Register) -> u32 {
        self.words[usize::from(register)][self.number]
    }

    #[inline(always)]
    pub fn time(&self, register: Register) -> Time {
        if register == NOW { self.now() } else { self.times[usize::from(register)][self.number] }
    }

    #[inline(always)]
    pub fn set_word(&mut self, register: Register, word: u32) {
        self.words[usize::from(register)][self.number] = word;
    }

    #[inline(always)]
    pub fn set_time(&mut self, register: Register, time: Time) {
        self.times[usize::from(register)][self.number] = time;
    }

    #[inline(always)]
    pub fn stored(&self, at: u32) -> u32 {
        self.blocks[self.start + at as usize]
    }

    #[inline(always)]
    pub fn stored_time(&self, at: u32) -> Time {
        self.blocks.time(self.start + at as usize)
    }

    #[inline(always)]
    pub fn store(&mut self, at: u32, word: u32) {
        self.blocks[self.start + at as usize] = word;
    }

    #[inline(always)]
    pub fn store_time(&mut self, at: u32, time: Time) {
        self.blocks.set_time(self.start + at as usize, time);
    }
}
