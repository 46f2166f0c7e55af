//! `core` and `alloc` under one name. In wasm, the engine's crates have this as their `std`.
//!
//! The real one brings its own panic handler, and with it every panic's message, place and
//! formatting, which a browser has nowhere to print. Without it the compiler drops them all.
//! If the wasm lacks something of `core` or `alloc`, add it here.
#![no_std]

pub extern crate alloc;

pub use alloc::{borrow, boxed, collections, fmt, format, rc, slice, str, string, vec};
pub use core::*;

/// What every file has without importing it.
pub mod prelude {
    /// For this edition.
    pub mod rust_2024 {
        pub use alloc::borrow::ToOwned;
        pub use alloc::boxed::Box;
        pub use alloc::string::{String, ToString};
        pub use alloc::vec::Vec;
        pub use alloc::{format, vec};
        pub use core::prelude::rust_2024::*;
    }
}
