//! A scene as pixels, and its last frame as PNG.

use std::io::{self, Write};

use tiny_skia::{
    Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use crate::scene::Mark;
use crate::shape::Bounds;
use crate::{Colour, Scene, Shape, glyphs};

pub fn write_png(scene: &Scene, out: &mut dyn Write) -> io::Result<()> {
    let pixels = render(scene, scene.last_frame, scene.bounds())?;
    let bytes: Vec<u8> = pixels.into_iter().flat_map(|colour| colour.0).collect();
    let mut encoder = png::Encoder::new(out, scene.width.into(), scene.height.into());
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header().map_err(io_error)?;
    writer.write_image_data(&bytes).map_err(io_error)?;
    writer.finish().map_err(io_error)
}

/// Keeps the kind of a failed write, by which a caller knows a closed pipe.
fn io_error(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(error) => error,
        other => io::Error::other(other),
    }
}

/// The pixels of `area` in `frame`, in reading order.
pub fn render(scene: &Scene, frame: u32, area: Bounds) -> io::Result<Vec<Colour>> {
    let mut canvas =
        Pixmap::new(area.width().into(), area.height().into()).ok_or(io::ErrorKind::OutOfMemory)?;
    canvas.fill(skia_colour(scene.background));
    let view = Transform::from_translate(-f32::from(area.left), -f32::from(area.top));
    for mark in scene.marks_in(frame).filter(|mark| mark.shape.bounds().within(area).is_some()) {
        paint(&mut canvas, mark, view);
    }
    let pixels = canvas.pixels().iter();
    Ok(pixels.map(|pixel| Colour([pixel.red(), pixel.green(), pixel.blue()])).collect())
}

fn skia_colour(Colour([red, green, blue]): Colour) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}

/// Gives nothing for a shape without extent.
fn paint(canvas: &mut Pixmap, mark: &Mark, view: Transform) -> Option<()> {
    let mut ink = Paint::default();
    ink.set_color(skia_colour(mark.colour));
    let pen = |width| Stroke {
        width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    };
    match mark.shape {
        Shape::Block { corner, width, height } => {
            ink.anti_alias = false;
            let snap = |place: f32, shift| place.round() + shift;
            let block = Rect::from_ltrb(
                snap(corner.x, view.tx).max(0.0),
                snap(corner.y, view.ty).max(0.0),
                snap(corner.x + width, view.tx),
                snap(corner.y + height, view.ty),
            );
            let block = block.filter(|block| block.width() > 0.0 && block.height() > 0.0)?;
            canvas.fill_rect(block, &ink, Transform::identity(), None);
        }
        Shape::Line { from, to, width } => {
            let mut line = PathBuilder::new();
            line.move_to(from.x, from.y);
            line.line_to(to.x, to.y);
            canvas.stroke_path(&line.finish()?, &ink, &pen(width), view, None);
        }
        Shape::Disc { centre, radius } => {
            let circle = PathBuilder::from_circle(centre.x, centre.y, radius)?;
            canvas.fill_path(&circle, &ink, FillRule::Winding, view, None);
        }
        Shape::Ring { centre, radius, width } => {
            let circle = PathBuilder::from_circle(centre.x, centre.y, radius)?;
            canvas.stroke_path(&circle, &ink, &pen(width), view, None);
        }
        Shape::Label { centre, height, ref text } => {
            let (corner, scale) = glyphs::place(centre, height, text);
            let label = view.pre_translate(corner.x, corner.y).pre_scale(scale, scale);
            for (_, offset, path) in glyphs::of(text) {
                let place = label.pre_translate(offset, 0.0);
                canvas.stroke_path(&glyph(path)?, &ink, &pen(glyphs::PEN_WIDTH), place, None);
            }
        }
    }
    Some(())
}

fn glyph(commands: &str) -> Option<Path> {
    let mut path = PathBuilder::new();
    for command in commands.split(' ') {
        let (verb, numbers) = command.split_at_checked(1)?;
        let numbers: Vec<f32> =
            numbers.split(',').map(|number| number.parse().ok()).collect::<Option<_>>()?;
        match (verb, &numbers[..]) {
            ("M", &[x, y]) => path.move_to(x, y),
            ("L", &[x, y]) => path.line_to(x, y),
            ("Q", &[bend_x, bend_y, x, y]) => path.quad_to(bend_x, bend_y, x, y),
            _ => return None,
        }
    }
    path.finish()
}
