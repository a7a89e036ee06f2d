//! Each format is decoded again and held to what the scene says.

use std::collections::HashSet;
use std::io::{self, Cursor};
use std::ops::Range;

use board_draw::{Colour, Format, Point, Scene, Shape};

const SIDE: u16 = 64;
const BLACK: Colour = Colour::hex(0);
const MIDDLE: Point = Point::new(32.0, 32.0);

fn blank() -> Scene {
    Scene::new(SIDE, SIDE, Colour::WHITE)
}

fn file(scene: &Scene, format: Format) -> Vec<u8> {
    let mut file = Vec::new();
    scene.write(format, &mut file).unwrap();
    file
}

/// The red channel of the PNG.
fn still(scene: &Scene) -> Vec<u8> {
    let mut reader = png::Decoder::new(Cursor::new(file(scene, Format::Png))).read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    reader.next_frame(&mut bytes).unwrap();
    bytes.into_iter().step_by(3).collect()
}

/// The red channel of each frame of the GIF, as a viewer builds it up.
fn frames(scene: &Scene) -> Vec<Vec<u8>> {
    let decoder = gif::Decoder::new(Cursor::new(file(scene, Format::Gif))).unwrap();
    let palette = decoder.global_palette().unwrap().to_vec();
    let mut screen = vec![7; usize::from(SIDE * SIDE)];
    let show = |frame: gif::Frame| {
        for (&index, place) in frame.buffer.iter().zip(0..) {
            if Some(index) != frame.transparent {
                let (x, y) = (frame.left + place % frame.width, frame.top + place / frame.width);
                screen[usize::from(y * SIDE + x)] = palette[usize::from(index) * 3];
            }
        }
        screen.clone()
    };
    decoder.into_iter().map(Result::unwrap).map(show).collect()
}

fn random_shape(random: &mut fastrand::Rng) -> Shape {
    let mut point = || Point::new(random.f32() * 80.0 - 8.0, random.f32() * 80.0 - 8.0);
    let (centre, to, length) = (point(), point(), 2.0 + random.f32() * 12.0);
    match random.u8(0..5) {
        0 => Shape::square(centre, length),
        1 => Shape::Line { from: centre, to, width: 3.0 },
        2 => Shape::Disc { centre, radius: length },
        3 => Shape::Ring { centre, radius: length, width: 3.0 },
        _ => Shape::label(centre, 8.0 + length, "j10w"),
    }
}

#[test]
fn each_frame_of_a_gif_is_the_still_of_its_shapes() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..20 {
        let marks: Vec<(Range<u32>, Shape, Colour)> = (0..12)
            .map(|start| {
                let grey = Colour::hex(0x010101 * random.u32(0..100));
                (start..start + random.u32(1..8), random_shape(&mut random), grey)
            })
            .collect();
        let mut moving = blank();
        for (frames, shape, colour) in marks.clone() {
            moving.add_during(frames, shape, colour);
        }
        let frames = frames(&moving);
        assert_eq!(frames.len(), 12);
        for (shown, frame) in frames.iter().zip(0..) {
            let mut expected = blank();
            for (_, shape, colour) in marks.iter().filter(|mark| mark.0.contains(&frame)) {
                expected.add(shape.clone(), *colour);
            }
            // Clipping to a patch shifts smoothed edges; a lost shape would be off by over 155.
            let worst = shown.iter().zip(still(&expected)).map(|(a, b)| a.abs_diff(b)).max();
            assert!(worst < Some(128), "frame {frame} is off by {worst:?}");
        }
    }
}

#[test]
fn every_digit_and_letter_has_a_glyph_of_its_own() {
    let mut seen = HashSet::from([still(&blank())]);
    for letter in ('0'..='9').chain('a'..='z') {
        let mut scene = blank();
        scene.add(Shape::label(MIDDLE, 30.0, letter), BLACK);
        assert!(seen.insert(still(&scene)), "{letter}");
    }
}

#[test]
fn an_svg_holds_the_last_frame_and_no_text() {
    let mut scene = blank();
    scene.add_during(..1, Shape::Disc { centre: MIDDLE, radius: 9.0 }, BLACK);
    scene.add_during(1.., Shape::label(MIDDLE, 10.0, "<&\"7"), BLACK);
    let svg = String::from_utf8(file(&scene, Format::Svg)).unwrap();
    assert_eq!(svg.matches("<use").count(), 1);
    assert!(svg.contains(r#"id="g7""#) && svg.contains(r##"href="#g7""##));
    assert!(!svg.contains("<circle") && !svg.contains("<text") && !svg.contains('&'));
}

#[test]
fn a_failed_write_keeps_its_kind() {
    for format in [Format::Svg, Format::Png, Format::Gif] {
        let error = blank().write(format, &mut &mut [0; 20][..]).unwrap_err();
        assert_eq!(error.kind(), io::ErrorKind::WriteZero, "{format:?}");
    }
}
