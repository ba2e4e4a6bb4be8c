//! Compresses a file for the build: `xz INPUT OUTPUT`.

use lzma_rust2::{CheckType, XzOptions, XzWriter};
use std::error::Error;
use std::fs;
use std::io::Write;

fn main() -> Result<(), Box<dyn Error>> {
    let paths: Vec<String> = std::env::args().skip(1).collect();
    let [input, output] = &paths[..] else { return Err("expected an input and an output".into()) };
    let mut options = XzOptions::with_preset(9);
    options.set_check_sum_type(CheckType::Crc32);
    // The reader's browser sets this much memory aside.
    options.lzma_options.dict_size = 1 << 20;
    // WebAssembly is not aligned to words.
    options.lzma_options.pb = 0;
    options.lzma_options.nice_len = 273;
    let mut writer = XzWriter::new(fs::File::create(output)?, options)?;
    writer.write_all(&fs::read(input)?)?;
    writer.finish()?;
    Ok(())
}
