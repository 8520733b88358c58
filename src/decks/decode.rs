//! PNG and JPEG files to photos, on the desktop. A browser has decoders of its own.

use super::album::Fault;
use super::photo::{Photo, SIDE};
use crate::gfx::{Point, Rgba};
use std::fs::{self, File};
use std::io::{self, Cursor, Read};
use std::path::Path;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

/// Eight bits a channel: gray or RGB, with or without alpha.
struct Image {
    width: i32,
    height: i32,
    channels: usize,
    samples: Vec<u8>,
}

impl Image {
    fn pixel(&self, x: i32, y: i32) -> Rgba {
        Rgba::from_bytes(
            match self.samples[(y * self.width + x) as usize * self.channels..][..self.channels] {
                [gray] => [gray, gray, gray, 255],
                [gray, alpha] => [gray, gray, gray, alpha],
                [red, green, blue] => [red, green, blue, 255],
                [red, green, blue, alpha] => [red, green, blue, alpha],
                _ => [0; 4],
            },
        )
    }

    /// Undoes an Exif `orientation`, which says how the camera was held.
    fn upright_photo(&self, orientation: u32) -> Photo {
        let is_turned = matches!(orientation, 5..=8);
        let (width, height) = if is_turned { (self.height, self.width) } else { (self.width, self.height) };
        Photo::cut(width, height, &|Point { x, y }| {
            let (x, y) = if is_turned { (y, x) } else { (x, y) };
            let x = if matches!(orientation, 2 | 3 | 7 | 8) { self.width - 1 - x } else { x };
            let y = if matches!(orientation, 3 | 4 | 6 | 7) { self.height - 1 - y } else { y };
            self.pixel(x, y)
        })
    }
}

/// Goes by what the file holds, and not by its name.
pub fn read(path: &Path) -> Result<Photo, Fault> {
    let unreadable = |error: io::Error| Fault::Unreadable(error.to_string());
    // Opening a pipe would wait for ever.
    let about = fs::metadata(path).map_err(unreadable)?;
    if !about.is_file() {
        return Err(if about.is_dir() { Fault::Folder } else { Fault::NotAPhoto });
    }
    let (mut file, mut bytes) = (File::open(path).map_err(unreadable)?, Vec::new());
    file.by_ref().take(4).read_to_end(&mut bytes).map_err(unreadable)?;
    let decode = match bytes[..] {
        [0x89, b'P', b'N', b'G'] => decode_png,
        [0xff, 0xd8, 0xff, _] => decode_jpeg,
        _ => return Err(Fault::NotAPhoto),
    };
    Fault::check_bytes(about.len())?;
    file.take(about.len()).read_to_end(&mut bytes).map_err(unreadable)?;
    Ok(decode(&bytes)?.upright_photo(orientation(&bytes).unwrap_or(1)))
}

fn orientation(file: &[u8]) -> Option<u32> {
    // Many cameras and editors leave some other field broken.
    let fields = exif::Reader::new().continue_on_error(true).read_from_container(&mut Cursor::new(file));
    let fields = fields.or_else(|error| error.distill_partial_result(drop)).ok()?;
    fields.get_field(exif::Tag::Orientation, exif::In::PRIMARY)?.value.get_uint(0)
}

fn decode_png(file: &[u8]) -> Result<Image, Fault> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(|_| Fault::Broken)?.size();
    Fault::check_pixels(width, height)?;
    let mut reader = decoder.read_info().map_err(|_| Fault::Broken)?;
    let mut samples = vec![0; reader.output_buffer_size().ok_or(Fault::Broken)?];
    let frame = reader.next_frame(&mut samples).map_err(|_| Fault::Broken)?;
    let channels = frame.color_type.samples();
    Ok(Image { width: frame.width as i32, height: frame.height as i32, channels, samples })
}

fn decode_jpeg(file: &[u8]) -> Result<Image, Fault> {
    let any = usize::from(u16::MAX);
    let options = DecoderOptions::default().set_strict_mode(false).set_max_width(any).set_max_height(any);
    let options = options.jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(file), options);
    // Without this, the missing part of a file that is cut short would come out gray.
    decoder.set_incremental_mode(true);
    decoder.decode_headers().map_err(|_| Fault::Broken)?;
    let (width, height) = decoder.dimensions().ok_or(Fault::Broken)?;
    Fault::check_pixels(width as u32, height as u32)?;
    // An eighth of a camera's photo is plenty, and far quicker.
    if width.min(height) >= 8 * 2 * SIDE as usize {
        decoder.set_options(options.jpeg_set_scale(Some(JpegScale::Eighth)));
    }
    let samples = decoder.decode().map_err(|_| Fault::Broken)?;
    let (width, height) = decoder.output_dimensions().ok_or(Fault::Broken)?;
    let channels = samples.len() / (width * height);
    Ok(Image { width: width as i32, height: height as i32, channels, samples })
}
