//! If the runtime or anything that it uses linked `std`, there would be two panic handlers, and this would not build.

#![no_std]

pub use wits_runtime::Program;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
