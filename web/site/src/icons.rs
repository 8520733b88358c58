//! The installed app's icons.

use anyhow::{Result, ensure};
use std::io::Cursor;

const INK: [u8; 3] = [0x12, 0x10, 0x1f];

/// `icon` at a whole multiple, with the margin that a phone may cut into a circle.
pub fn enlarged(icon: &[u8], side: u32) -> Result<Vec<u8>> {
    let mut reader = png::Decoder::new(Cursor::new(icon)).read_info()?;
    let mut source = vec![0; reader.output_buffer_size().unwrap_or(0)];
    let about = reader.next_frame(&mut source)?;
    ensure!(
        about.color_type == png::ColorType::Rgba && about.width == about.height,
        "the icon must be square RGBA"
    );

    let zoom = (side * 2 / 3 / about.width).max(1);
    let margin = side.saturating_sub(zoom * about.width) / 2;
    let in_icon = |at: u32| at.checked_sub(margin).map(|at| at / zoom).filter(|&at| at < about.width);
    let color = |index: u32| {
        let start =
            in_icon(index % side).zip(in_icon(index / side)).map(|(x, y)| 4 * (y * about.width + x) as usize);
        match start.map(|start| &source[start..start + 4]) {
            Some(&[red, green, blue, 255]) => [red, green, blue],
            _ => INK,
        }
    };
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side, side);
    encoder.set_color(png::ColorType::Rgb);
    encoder.write_header()?.write_image_data(&(0..side * side).flat_map(color).collect::<Vec<u8>>())?;
    Ok(file)
}
