//! From image files to the photos of a deck.

use pairfall::decks::{self, Cards, Corrections, DeckError, Draft, Photo};
use pairfall::gfx::{Canvas, Point, Rect, Rgba};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use tempfile::tempdir;

/// Upright, each fixture has these in its corners, in reading order.
const CORNERS: [u32; 4] = [0xdc2828, 0x28c83c, 0x283cdc, 0xf0dc3c];

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/decks/photos")
}

/// A PNG that looks like that of no other `number`.
pub fn numbered_png(number: usize) -> Vec<u8> {
    let stripe = |at: Point| Rgba::hex(if number >> at.x & 1 == 1 { 0xffffff } else { 0x000080 });
    Canvas::from_fn(8, 8, stripe).to_png().unwrap()
}

pub fn fill_with_photos(folder: &Path, numbers: impl IntoIterator<Item = usize>) {
    for number in numbers {
        fs::write(folder.join(format!("{number:03}.png")), numbered_png(number)).unwrap();
    }
}

pub fn load(path: &Path) -> Result<Draft, DeckError> {
    decks::load(path)?.read(&Corrections::default())
}

fn reasons(draft: &Draft) -> Vec<String> {
    draft.remarks().iter().map(ToString::to_string).collect()
}

#[track_caller]
fn assert_near(actual: Rgba, wanted: Rgba, what: &str) {
    let is_near = actual.bytes().iter().zip(wanted.bytes()).all(|(a, b)| a.abs_diff(b) <= 16);
    assert!(is_near, "{what}: {:?} is not {:?}", actual.bytes(), wanted.bytes());
}

#[test]
fn every_kind_of_file_comes_out_upright_and_in_its_colors() {
    let folder = tempdir().unwrap();
    fill_with_photos(folder.path(), [1]);
    let files: Vec<PathBuf> = fs::read_dir(fixtures()).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(files.len(), 16);
    for file in files {
        let name = file.file_name().unwrap().to_str().unwrap();
        fs::copy(&file, folder.path().join("photo")).unwrap();
        let loaded = load(folder.path()).unwrap_or_else(|error| panic!("{name}: {error}"));
        let Cards::Photos(photos) = loaded.cards else { panic!("{name} gave words") };
        let picture = photos[1].picture(20);
        for ((x, y), color) in [(2, 2), (17, 2), (2, 17), (17, 17)].into_iter().zip(CORNERS.map(Rgba::hex)) {
            let wanted = if name.starts_with("gray") { Rgba::hex(color.luma() * 0x010101) } else { color };
            assert_near(picture.get(Point::new(x, y)), wanted, name);
        }
    }
}

#[test]
fn each_file_that_is_left_out_is_named_with_its_cause() {
    let folder = tempdir().unwrap();
    let write = |name: &str, bytes: &[u8]| fs::write(folder.path().join(name), bytes).unwrap();
    let fixture = |name: &str| fs::read(fixtures().join(name)).unwrap();
    fill_with_photos(folder.path(), [1]);
    write("a.jpg", &fixture("exif-1.jpg"));
    write("a (copy).png", &fixture("palette.png"));
    for (name, source) in [("b.jpg", "camera.jpg"), ("c.jpg", "progressive.jpg"), ("d.png", "gray.png")] {
        let whole = fixture(source);
        write(name, &whole[..whole.len() * 2 / 3]);
    }
    let mut huge = Vec::new();
    png::Encoder::new(&mut huge, 60_000, 50_000).write_header().unwrap();
    write("e.png", &huge);
    write("f.png", &numbered_png(2));
    File::options().write(true).open(folder.path().join("f.png")).unwrap().set_len(51 << 20).unwrap();
    write("g.jpg", b"");
    fs::create_dir(folder.path().join("h")).unwrap();
    [".DS_Store", "._a.jpg", "Thumbs.db"].iter().for_each(|hidden| write(hidden, b"?"));

    let loaded = load(folder.path()).unwrap();
    let wanted = [
        "a (copy).png looks the same as a.jpg.",
        "b.jpg is damaged or cut short.",
        "c.jpg is damaged or cut short.",
        "d.png is damaged or cut short.",
        "e.png is 60000 × 50000, over the limit of 70 megapixels.",
        "f.png is over the limit of 50 MiB.",
        "g.jpg is not a PNG or JPEG.",
        "h is a folder within the folder.",
    ];
    assert_eq!(reasons(&loaded), wanted.map(|reason| format!("{reason} It is left out.")));
}

#[test]
fn too_few_photos_make_no_deck_and_too_many_are_cut_off() {
    let folder = tempdir().unwrap();
    let error = |path: &Path| load(path).unwrap_err().to_string();
    assert!(error(folder.path()).ends_with("at least 2 different PNG or JPEG photos, and there is none."));
    assert!(error(&folder.path().join("gone")).contains("gone: "));
    fill_with_photos(folder.path(), [1]);
    fs::write(folder.path().join("x.heic"), "ftypheic").unwrap();
    assert!(error(folder.path()).ends_with("there is only 1. x.heic is not a PNG or JPEG."));

    fill_with_photos(folder.path(), 1..=80);
    let loaded = load(folder.path()).unwrap();
    assert_eq!(loaded.cards.pairs(), 72);
    assert_eq!(reasons(&loaded)[0], "A deck holds 72 photos, so the last 9 files by name were not read.");
}

#[test]
fn single_files_make_the_same_deck_as_their_folder() {
    let folder = tempdir().unwrap();
    fill_with_photos(folder.path(), 1..=3);
    let files = ["003.png", "001.png", "002.png"].map(|name| folder.path().join(name));
    let draft = |files| decks::load_photos(files).unwrap().read(&Corrections::default()).unwrap();
    assert_eq!((draft(&files).cards, &*draft(&files).name), (load(folder.path()).unwrap().cards, ""));
    assert_ne!(draft(&files).cards, draft(&files[1..]).cards);
}

/// Three scenes, and the first again with more light.
pub fn album_with_a_look_alike() -> decks::Source {
    let mut album = decks::Album::default();
    for (number, (slope, light)) in [(1, 0), (-2, 0), (0, 0), (1, 70)].into_iter().enumerate() {
        let color = |at: Point| {
            let is_hill = at.y > 48 + slope * (at.x - 48);
            let is_sun = Rect::new(60 - 25 * slope.abs(), 8, 16, 16).contains(at);
            Rgba::hex(if is_hill {
                0x207030
            } else if is_sun {
                0xd0b020
            } else {
                0x4070b0
            })
            .mix(Rgba::WHITE, light)
        };
        album.add(&format!("{number}.jpg"), Ok(Photo::cut(96, 96, &color)));
    }
    album.finish("", 0).unwrap()
}

#[test]
fn another_exposure_of_a_scene_is_kept_and_marked() {
    let draft = album_with_a_look_alike().read(&Corrections::default()).unwrap();
    assert_eq!((draft.cards.pairs(), &draft.look_alikes[..]), (4, &[[0, 3]][..]));
    assert_eq!(reasons(&draft), ["3.jpg looks much like 0.jpg."]);
}

#[test]
fn the_square_moves_to_a_subject_that_stands_aside() {
    let (red, sky) = (Rgba::hex(0xc02020), Rgba::hex(0xc0e0f0));
    let subject = Rect::new(220, 30, 40, 40);
    let color = |at| if subject.contains(at) { red } else { sky };
    let (wide, tall) =
        (Photo::cut(300, 100, &color), Photo::cut(100, 300, &|at| color(Point::new(at.y, at.x))));
    for photo in [wide, tall] {
        let picture = photo.picture(20);
        assert_near(picture.get(Point::new(10, 10)), red, "the middle");
        assert_near(picture.get(Point::new(1, 1)), sky, "the corner");
    }
}

#[test]
fn a_busy_shirt_does_not_draw_the_square_away_from_a_face() {
    let (skin, wall) = (Rgba::hex(0xe0b090), Rgba::hex(0x404040));
    let color = |at: Point| match at {
        _ if Rect::new(30, 30, 40, 45).contains(at) => skin,
        Point { x, y: 90.. } if x % 25 < 12 => Rgba::hex(0xa0a0a0),
        _ => wall,
    };
    assert_near(Photo::cut(100, 180, &color).picture(20).get(Point::new(10, 4)), skin, "the face");
}

#[test]
fn a_transparent_drawing_gets_a_background_that_it_shows_on() {
    for ink in [Rgba::WHITE, Rgba::hex(0)] {
        let color = |at| if Rect::new(5, 5, 10, 10).contains(at) { ink } else { Rgba::CLEAR };
        let picture = Photo::cut(20, 20, &color).picture(16);
        let [corner, middle] = [0, 8].map(|at| picture.get(Point::new(at, at)));
        assert!(corner.luma().abs_diff(middle.luma()) > 180 && corner.bytes()[3] == 255);
    }
}

#[test]
fn fine_patterns_blend_and_any_shape_fills_the_card() {
    let checks = |at: Point| Rgba::hex(if (at.x + at.y) % 2 == 0 { 0 } else { 0xffffff });
    let (blended, red) = (Photo::cut(1000, 700, &checks).picture(37), Rgba::hex(0xff0000));
    blended.pixels().iter().for_each(|&pixel| assert_near(pixel, Rgba::hex(0x808080), "checks"));
    for (width, height) in [(1, 1), (1, 60_000), (60_000, 3)] {
        let picture = Photo::cut(width, height, &|_| red).picture(120);
        picture.pixels().iter().for_each(|&pixel| assert_near(pixel, red, "plain"));
    }
}
