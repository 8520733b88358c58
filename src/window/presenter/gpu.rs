//! Presents through pixels. Its own scaler picks its own rectangle, so a small shader draws into
//! the viewport that the mouse also uses.

use super::Failure;
use crate::gfx::{Canvas, Rect, Shape, Viewport};
use pixels::{Pixels, SurfaceTexture, wgpu};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use winit::window::Window;

pub struct Gpu {
    pipeline: wgpu::RenderPipeline,
    bindings: wgpu::BindGroup,
    pixels: Pixels<'static>,
    /// `None` when the surface must be set up again.
    surface_size: Option<[u32; 2]>,
    is_lost: Arc<AtomicBool>,
}

impl Gpu {
    pub fn new(window: &Arc<Window>) -> Result<Self, Failure> {
        let size = window.inner_size();
        let surface = SurfaceTexture::new(size.width.max(1), size.height.max(1), Arc::clone(window));
        let pixels = Pixels::new(Shape::DESKTOP.width as u32, Shape::DESKTOP.height as u32, surface)?;
        let device = pixels.device();
        let shader = device.create_shader_module(wgpu::include_wgsl!("scale.wgsl"));
        let compilation_options = wgpu::PipelineCompilationOptions::default;
        let pipeline = device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module: &shader,
                entry_point: None,
                compilation_options: compilation_options(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module: &shader,
                entry_point: None,
                compilation_options: compilation_options(),
                targets: &[Some(pixels.surface_texture_format().into())],
            }),
            primitive: wgpu::PrimitiveState::default(),
            depth_stencil: None,
            multisample: wgpu::MultisampleState::default(),
            multiview: None,
            cache: None,
        });
        let bindings = bind_frame(&pixels, &pipeline);
        let is_lost = watch(device);
        Ok(Self { pipeline, bindings, pixels, surface_size: Some(size.into()), is_lost })
    }

    pub fn is_lost(&self) -> bool {
        self.is_lost.load(Ordering::Relaxed)
    }

    pub fn is_emulated(&self) -> bool {
        self.pixels.adapter().get_info().device_type == wgpu::DeviceType::Cpu
    }

    pub fn present(&mut self, window: &Window, frame: &Canvas, viewport: Viewport) -> Result<(), Failure> {
        let window_size @ [width, height] = viewport.window_size();
        if self.surface_size.take() != Some(window_size) {
            self.pixels.resize_surface(width, height)?;
        }
        self.fit_texture(frame)?;
        for (bytes, color) in self.pixels.frame_mut().as_chunks_mut().0.iter_mut().zip(frame.pixels()) {
            *bytes = color.bytes();
        }
        let rendered = self.pixels.render_with(|encoder, view, _| {
            let ops = wgpu::Operations {
                load: wgpu::LoadOp::Clear(wgpu::Color::BLACK),
                store: wgpu::StoreOp::Store,
            };
            let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                    view,
                    depth_slice: None,
                    resolve_target: None,
                    ops,
                })],
                ..Default::default()
            });
            // What overhangs the window is cropped.
            let Rect { x, y, w, h } = viewport.picture;
            pass.set_viewport(x as f32, y as f32, w as f32, h as f32, 0.0, 1.0);
            pass.set_pipeline(&self.pipeline);
            pass.set_bind_group(0, &self.bindings, &[]);
            pass.draw(if viewport.scanlines { 3..6 } else { 0..3 }, 0..1);
            // After this, Wayland withholds redraws until a frame comes, so it waits until one will.
            window.pre_present_notify();
            Ok(())
        });
        match rendered {
            Ok(()) => self.surface_size = Some(window_size),
            // A hidden window's frames are not taken, which is no fault of the GPU.
            Err(pixels::Error::Surface(wgpu::SurfaceError::Timeout)) => {}
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }

    fn fit_texture(&mut self, frame: &Canvas) -> Result<(), Failure> {
        let (width, height) = (frame.bounds().w as u32, frame.bounds().h as u32);
        let texture = self.pixels.texture();
        if (texture.width(), texture.height()) != (width, height) {
            self.pixels.resize_buffer(width, height)?;
            self.bindings = bind_frame(&self.pixels, &self.pipeline);
        }
        Ok(())
    }
}

fn bind_frame(pixels: &Pixels, pipeline: &wgpu::RenderPipeline) -> wgpu::BindGroup {
    let frame = pixels.texture().create_view(&wgpu::TextureViewDescriptor::default());
    pixels.device().create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout: &pipeline.get_bind_group_layout(0),
        entries: &[wgpu::BindGroupEntry { binding: 0, resource: wgpu::BindingResource::TextureView(&frame) }],
    })
}

/// A flag that is set when the device can no longer draw.
fn watch(device: &wgpu::Device) -> Arc<AtomicBool> {
    let is_lost = Arc::new(AtomicBool::new(false));
    let flag = Arc::clone(&is_lost);
    device.set_device_lost_callback(move |_, _| flag.store(true, Ordering::Relaxed));
    let flag = Arc::clone(&is_lost);
    device.on_uncaptured_error(Arc::new(move |error| {
        // A resize that overtakes a frame fails validation. That frame is just skipped.
        if !matches!(error, wgpu::Error::Validation { .. }) {
            flag.store(true, Ordering::Relaxed);
        }
    }));
    is_lost
}
