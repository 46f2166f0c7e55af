//! The `tsify` derive, without the `tsify` crate. The workspace gives this crate that name.
//!
//! Only its TypeScript declarations are wanted. The crate itself also converts values, and for that
//! links `js-sys`, whose callbacks and executor then stay in the download though nothing calls them.
#![no_std]
#![expect(missing_docs, reason = "the items are only what the derive names")]

pub use tsify_macros::{Tsify, declare};

pub struct SerializationConfig {
    pub missing_as_null: bool,
    pub hashmap_as_object: bool,
    pub large_number_types_as_bigints: bool,
}

pub trait Tsify {
    type JsType;
    const DECL: &'static str;
    const SERIALIZATION_CONFIG: SerializationConfig;
}
