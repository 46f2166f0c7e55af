use std::fmt;

/// Text to format as it is. Formatting a plain `str` would bring padding and truncation into the wasm.
pub(crate) struct Verbatim<'a>(pub &'a str);

impl fmt::Display for Verbatim<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)
    }
}
