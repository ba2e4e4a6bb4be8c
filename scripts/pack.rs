//! Compresses a file for the build: `pack xz|gzip INPUT OUTPUT`.

use lzma_rust2::{CheckType, XzOptions, XzWriter};
use std::error::Error;
use std::fs::{self, File};
use std::io::{self, Write};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [format, input, output] = &arguments[..] else { return Err("expected a format and two paths".into()) };
    let (bytes, file) = (fs::read(input)?, File::create(output)?);
    match format.as_str() {
        "xz" => write_xz(&bytes, file)?,
        "gzip" => zopfli::compress(zopfli::Options::default(), zopfli::Format::Gzip, &bytes[..], file)?,
        _ => return Err("the format is xz or gzip".into()),
    }
    Ok(())
}

fn write_xz(bytes: &[u8], file: File) -> io::Result<()> {
    let mut options = XzOptions::with_preset(9);
    options.set_check_sum_type(CheckType::Crc32);
    // The reader's browser sets this much memory aside.
    options.lzma_options.dict_size = 1 << 20;
    // WebAssembly is not aligned to words.
    options.lzma_options.pb = 0;
    options.lzma_options.nice_len = 273;
    let mut writer = XzWriter::new(file, options)?;
    writer.write_all(bytes)?;
    writer.finish()?;
    Ok(())
}
