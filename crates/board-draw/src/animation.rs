//! A scene's frames as a GIF, in which each frame holds only what changed.

use std::io::{self, Write};
use std::time::Duration;

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};

use crate::Scene;
use crate::palette::Palette;
use crate::raster::render;
use crate::shape::Bounds;

const REST_ON_LAST_FRAME: Duration = Duration::from_secs(4);
/// Stands in for a frame in which nothing changes, since a GIF has no empty frames.
const ONE_PIXEL: Bounds = Bounds { left: 0, top: 0, right: 1, bottom: 1 };

pub fn write_gif(scene: &Scene, out: &mut dyn Write) -> io::Result<()> {
    let mut palette = palette(scene)?;
    let mut encoder =
        Encoder::new(out, scene.width, scene.height, &palette.table()).map_err(io_error)?;
    encoder.set_repeat(Repeat::Infinite).map_err(io_error)?;

    let stride = usize::from(scene.width);
    let mut screen = vec![Palette::TRANSPARENT; stride * usize::from(scene.height)];
    for frame in 0..=scene.last_frame {
        let area = if frame == 0 { scene.bounds() } else { changed_area(scene, frame) };
        let mut patch = palette.indices(&render(scene, frame, area)?);
        let screen_rows = screen.chunks_mut(stride).skip(area.top.into());
        for (new_row, old_row) in patch.chunks_mut(area.width().into()).zip(screen_rows) {
            for (new, old) in new_row.iter_mut().zip(&mut old_row[area.left.into()..]) {
                if std::mem::replace(old, *new) == *new {
                    *new = Palette::TRANSPARENT;
                }
            }
        }
        let time = if frame == scene.last_frame { REST_ON_LAST_FRAME } else { scene.frame_time };
        let frame = Frame {
            delay: u16::try_from(time.as_millis() / 10).unwrap_or(u16::MAX),
            dispose: DisposalMethod::Keep,
            transparent: Some(Palette::TRANSPARENT),
            left: area.left,
            top: area.top,
            width: area.width(),
            height: area.height(),
            buffer: patch.into(),
            ..Frame::default()
        };
        encoder.write_frame(&frame).map_err(io_error)?;
    }
    encoder.into_inner().map(drop).map_err(io_error)
}

/// The middle frame is sampled for the colours of shapes that come and go.
fn palette(scene: &Scene) -> io::Result<Palette> {
    let mut pixels = Vec::new();
    for frame in [0, scene.last_frame / 2, scene.last_frame] {
        pixels.extend(render(scene, frame, scene.bounds())?);
    }
    Ok(Palette::fitting(&pixels))
}

fn changed_area(scene: &Scene, frame: u32) -> Bounds {
    let changed =
        scene.marks.iter().filter(|mark| mark.frames.start == frame || mark.frames.end == frame);
    changed
        .filter_map(|mark| mark.shape.bounds().within(scene.bounds()))
        .reduce(Bounds::with)
        .unwrap_or(ONE_PIXEL)
}

/// Keeps the kind of a failed write, by which a caller knows a closed pipe.
fn io_error(error: EncodingError) -> io::Error {
    match error {
        EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}
