//! A scene's last frame as SVG.

use std::collections::BTreeMap;
use std::fmt;
use std::io::{self, Write};

use crate::scene::Mark;
use crate::{Scene, Shape, glyphs};

/// A length to a hundredth of a pixel.
struct Short(f32);

impl fmt::Display for Short {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        ((self.0 * 100.0).round() / 100.0).fmt(f)
    }
}

/// The id of a glyph's path. A sign is named by its code point, since an id cannot contain it.
struct GlyphId(char);

impl fmt::Display for GlyphId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            letter if letter.is_ascii_alphanumeric() => write!(f, "g{letter}"),
            sign => write!(f, "u{:x}", u32::from(sign)),
        }
    }
}

pub fn write(scene: &Scene, out: &mut dyn Write) -> io::Result<()> {
    let Scene { width, height, background, .. } = scene;
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" fill="none" stroke-linecap="round" stroke-linejoin="round">"#
    )?;
    write_glyphs(scene, out)?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="{background}"/>"#)?;
    scene.marks_in(scene.last_frame).try_for_each(|mark| write_mark(mark, out))?;
    writeln!(out, "</svg>")
}

fn write_glyphs(scene: &Scene, out: &mut dyn Write) -> io::Result<()> {
    let mut used = BTreeMap::new();
    for mark in scene.marks_in(scene.last_frame) {
        if let Shape::Label { text, .. } = &mark.shape {
            used.extend(glyphs::of(text).map(|(letter, _, path)| (letter, path)));
        }
    }
    writeln!(out, "<defs>")?;
    for (letter, path) in used {
        let id = GlyphId(letter);
        writeln!(out, r#"<path id="{id}" d="{path}" stroke-width="{}"/>"#, glyphs::PEN_WIDTH)?;
    }
    writeln!(out, "</defs>")
}

fn write_mark(Mark { shape, colour, .. }: &Mark, out: &mut dyn Write) -> io::Result<()> {
    match *shape {
        Shape::Block { corner, width, height } => {
            let [x, y, width, height] = [corner.x, corner.y, width, height].map(Short);
            writeln!(
                out,
                r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{colour}" shape-rendering="crispEdges"/>"#
            )
        }
        Shape::Line { from, to, width } => {
            let [x1, y1, x2, y2, width] = [from.x, from.y, to.x, to.y, width].map(Short);
            writeln!(
                out,
                r#"<path d="M{x1} {y1} {x2} {y2}" stroke="{colour}" stroke-width="{width}"/>"#
            )
        }
        Shape::Disc { centre, radius } => {
            let [x, y, radius] = [centre.x, centre.y, radius].map(Short);
            writeln!(out, r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>"#)
        }
        Shape::Ring { centre, radius, width } => {
            let [x, y, radius, width] = [centre.x, centre.y, radius, width].map(Short);
            writeln!(
                out,
                r#"<circle cx="{x}" cy="{y}" r="{radius}" stroke="{colour}" stroke-width="{width}"/>"#
            )
        }
        Shape::Label { centre, height, ref text } => {
            let (corner, scale) = glyphs::place(centre, height, text);
            let [x, y, scale] = [corner.x, corner.y, scale].map(Short);
            write!(out, r#"<g transform="translate({x} {y}) scale({scale})" stroke="{colour}">"#)?;
            for (letter, offset, _) in glyphs::of(text) {
                write!(out, r##"<use href="#{}" x="{offset}"/>"##, GlyphId(letter))?;
            }
            writeln!(out, "</g>")
        }
    }
}
