//! JavaScript bindings for Congkak. No rule lives here.

mod coach;
mod convert;
mod engine;
mod equilibrium;
mod fields;
mod game;
mod js;
mod json;
mod puzzles;
mod room;
mod rules;
mod searches;
mod setup;
mod thinker;

/// Less to download than the standard allocator.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// A release does without a panic's message: the text and its formatting are a large download.
/// To see one, build with `CARGO_PROFILE_WASM_DEBUG_ASSERTIONS=true`.
#[cfg(target_family = "wasm")]
#[panic_handler]
fn panic(panic: &std::panic::PanicInfo) -> ! {
    if cfg!(debug_assertions) {
        wasm_bindgen::throw_str(&panic.to_string());
    }
    std::arch::wasm32::unreachable()
}
