// Stretches the framebuffer over the viewport. `gfx/scaler.rs` does the same on the processor.

@group(0) @binding(0) var frame: texture_2d<f32>;

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) along: vec2<f32>,
    @location(1) @interpolate(flat) scanlines: u32,
}

// One triangle that covers the viewport. Drawing the second one instead turns scanlines on.
@vertex
fn corner(@builtin(vertex_index) index: u32) -> Corner {
    let along = vec2<f32>(f32(index % 3u == 1u), f32(index % 3u == 2u)) * 2.0;
    return Corner(vec4<f32>(along.x * 2.0 - 1.0, 1.0 - along.y * 2.0, 0.0, 1.0), along, index / 3u);
}

// How much scanline lies above `y`.
fn scanline_above(y: f32) -> f32 {
    return floor(y) * 0.4 + max(fract(y) - 0.6, 0.0);
}

@fragment
fn pixel(in: Corner) -> @location(0) vec4<f32> {
    let size = vec2<f32>(textureDimensions(frame));
    let middle = in.along * size;
    let span = abs(vec2<f32>(dpdx(middle.x), dpdy(middle.y)));
    // The margin absorbs rounding, which would otherwise blur whole multiples.
    let low = middle - span * 0.48;
    let high = middle + span * 0.48;
    let first = vec2<i32>(floor(low));
    let next = min(first + 1, vec2<i32>(size) - 1);
    let blend = clamp((high - floor(low) - 1.0) / (high - low), vec2<f32>(0.0), vec2<f32>(1.0));
    let upper = mix(textureLoad(frame, first, 0), textureLoad(frame, vec2<i32>(next.x, first.y), 0), blend.x);
    let lower = mix(textureLoad(frame, vec2<i32>(first.x, next.y), 0), textureLoad(frame, next, 0), blend.x);
    let dark = f32(in.scanlines) * 0.35 * (scanline_above(high.y) - scanline_above(low.y)) / (high.y - low.y);
    // The colors here are linear, and the darkening is meant for sRGB.
    return vec4<f32>(mix(upper, lower, blend.y).rgb * pow(1.0 - dark, 2.2), 1.0);
}
