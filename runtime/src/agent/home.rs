//! Where an agent's memory is.

use alloc::boxed::Box;
use core::borrow::Borrow;
use core::marker::PhantomData;
use core::ops::{Deref, DerefMut};

use crate::Brain;

/// Where an [`Agent`](crate::Agent)'s memory is: [`Alone`], [`Member`] or [`MemberMut`].
pub trait Home: sealed::Sealed {
    #[doc(hidden)]
    type Brain: Borrow<Brain>;
    #[doc(hidden)]
    type Words: Deref<Target = [u32]>;
}

mod sealed {
    pub trait Sealed {}

    impl Sealed for super::Alone {}
    impl Sealed for super::Member<'_> {}
    impl Sealed for super::MemberMut<'_> {}
}

/// The agent owns its memory.
#[derive(Debug)]
pub struct Alone(());

/// The agent is lent by a [`Crowd`](crate::Crowd), to be read.
#[derive(Debug)]
pub struct Member<'a>(PhantomData<&'a ()>);

/// The agent is lent by a [`Crowd`](crate::Crowd), to be read and changed.
#[derive(Debug)]
pub struct MemberMut<'a>(PhantomData<&'a ()>);

impl Home for Alone {
    type Brain = Brain;
    type Words = Box<[u32]>;
}

impl<'a> Home for Member<'a> {
    type Brain = &'a Brain;
    type Words = &'a [u32];
}

impl<'a> Home for MemberMut<'a> {
    type Brain = &'a Brain;
    type Words = &'a mut [u32];
}

/// The [`Home`] of an agent that can be changed: its own, or a crowd that has lent it for that.
pub trait Writable: Home<Words: DerefMut> {}

impl<H: Home<Words: DerefMut>> Writable for H {}
