//! What is drawn, against the reference images in `tests/pictures`.
//!
//! `scripts/renew-pictures` writes them anew. Look at each one that it changes.

use std::io::Cursor;
use std::path::Path;

use crate::support::{Folder, project_file, solution, with_slip};

/// Renderers round differently, which moves a channel by a few steps at most.
const NOISE: u8 = 12;
/// Fewer than the smallest badge or letter has.
const MOST_STRAY_PIXELS: usize = 6;

type Rgb = [u8; 3];

struct Picture {
    width: u32,
    pixels: Vec<Rgb>,
}

impl Picture {
    fn decode(bytes: Vec<u8>) -> Self {
        let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
        let mut samples = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut samples).unwrap();
        assert_eq!(frame.color_type, png::ColorType::Rgb);
        Self { width: frame.width, pixels: samples.as_chunks().0.to_vec() }
    }

    fn save(&self, path: &Path) {
        let height = self.pixels.len() as u32 / self.width;
        let mut encoder =
            png::Encoder::new(std::fs::File::create(path).unwrap(), self.width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::High);
        encoder.write_header().unwrap().write_image_data(self.pixels.as_flattened()).unwrap();
    }

    /// The reference in grey, with the pixels that differ in magenta. `None` if few enough do.
    fn difference_from(&self, reference: &Self) -> Option<Self> {
        const MAGENTA: Rgb = [255, 0, 255];
        assert_eq!((self.width, self.pixels.len()), (reference.width, reference.pixels.len()));
        let mark = |(own, other): (&Rgb, &Rgb)| {
            let differs = own.iter().zip(other).any(|(a, b)| a.abs_diff(*b) > NOISE);
            if differs { MAGENTA } else { [other[1] / 2; 3] }
        };
        let pixels: Vec<_> = self.pixels.iter().zip(&reference.pixels).map(mark).collect();
        let stray = pixels.iter().filter(|pixel| **pixel == MAGENTA).count();
        (stray > MOST_STRAY_PIXELS).then_some(Self { width: self.width, pixels })
    }

    /// Where to see how it differs from its reference, if it does.
    fn complaint(&self, name: &str) -> Option<String> {
        let reference = project_file(&format!("tests/pictures/{name}.png"));
        if std::env::var_os("GRIDSTEP_RENEW_PICTURES").is_some() {
            self.save(&reference);
        }
        let difference = self.difference_from(&Self::decode(std::fs::read(reference).unwrap()))?;
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
        let path = folder.join(format!("{name}-difference.png"));
        self.save(&folder.join(format!("{name}-now.png")));
        difference.save(&path);
        Some(format!("{name} has changed: see {}", path.display()))
    }
}

#[test]
fn stills_match_their_references() {
    let stills = [
        ("distancing", "distancing --step 53 --size 800x450"),
        (
            "distancing-bfs-ko-light",
            "distancing --strategy bfs --step 7 --size 800x450 --lang ko --theme light",
        ),
        (
            "distancing-pairs-board",
            "distancing-lines --strategy pairs --step 3 --size 640x360 --layout board",
        ),
        ("shisen-blocked", "shisen-2 --step 2 --size 960x540"),
        (
            "shisen-outside-ko-light",
            "shisen-outside --step 3 --size 800x450 --lang ko --theme light",
        ),
        ("shisen-deadlock-square", "shisen-deadlock --step 20 --size 480x480"),
        ("pillars-ko", "pillars-2 --step 33 --size 960x540 --lang ko"),
        ("pillars-portrait-light", "pillars --step 10 --size 360x640 --theme light"),
        ("comparison", "pillars-2 --compare local,rescan --step 27 --size 800x450"),
        ("counterexample-shisen", "mistake-no-restart --step 4 --size 800x450"),
        ("counterexample-pillars-ko", "mistake-missed-dependant --step 4 --size 800x450 --lang ko"),
        ("both-results", "mistake-missed-dependant --step 10 --size 800x450"),
        ("replay-python", "a.json --solution a.py --decisions --step 120 --size 960x540"),
        (
            "replay-java-ko-light",
            "shisen-3 --solution Solution.java --step 40 --size 960x540 --lang ko --theme light",
        ),
        ("replay-cpp", "wall.txt --solution a.cpp --step 35 --size 800x450"),
        (
            "replay-comparison",
            "a.json --solution a.py --compare yours,probe --step 34 --size 800x450",
        ),
    ];
    let folder = Folder::new();
    folder
        .write("a.json", include_str!("../data/one-visited.json"))
        .write("a.py", include_str!("../data/one-visited.py"));
    folder.write("Solution.java", solution("shisen.java"));
    folder.write("a.cpp", with_slip("pillars.cpp", "1) && has(x + 1", "1) || has(x + 1"));
    folder.write("wall.txt", "5, [[0,0,0,1], [0,1,1,1], [1,1,1,1]]");
    let complaint = |(name, arguments): (&str, &str)| {
        folder.run(&format!("record {arguments} -o {name}.png")).exits(0);
        Picture::decode(folder.read(&format!("{name}.png"))).complaint(name)
    };
    let complaints: Vec<_> = stills.into_iter().filter_map(complaint).collect();
    assert!(complaints.is_empty(), "{complaints:#?}");
}

#[cfg(target_os = "linux")]
#[test]
fn without_vulkan_opengl_records_the_same_picture() {
    let folder = Folder::new();
    let record = "record pillars-2 --step 33 --size 960x540 --lang ko -o";
    folder.run(&format!("{record} vulkan.png")).exits(0);
    let mut command = folder.command(&format!("{record} opengl.png"));
    command.envs(crate::support::WITHOUT_VULKAN);
    crate::support::Outcome::of(command.spawn().unwrap()).exits(0);
    let [vulkan, opengl] = ["vulkan.png", "opengl.png"].map(|it| Picture::decode(folder.read(it)));
    assert!(opengl.difference_from(&vulkan).is_none());
}

#[cfg(target_os = "linux")]
#[test]
fn the_window_and_its_modes_match_their_references() {
    let desktop = crate::desktop::Desktop::open(Folder::new(), "shisen --step 6 --size 960x540");
    let complaint = |name: &str| {
        desktop.folder.write("screen.xwd", desktop.picture());
        let crop =
            "ffmpeg -v error -i screen.xwd -vf crop=960:540:0:0 -f rawvideo -pix_fmt rgb24 -";
        Picture { width: 960, pixels: desktop.folder.tool(crop).as_chunks().0.to_vec() }
            .complaint(name)
    };
    let mut complaints = Vec::from_iter(complaint("window"));
    desktop.press("m Right Delete");
    complaints.extend(complaint("editor-shisen"));
    desktop.press("m k d 3 m Right Right Up 2");
    complaints.extend(complaint("editor-pillars-ko-light"));
    desktop.press("m u");
    complaints.extend(complaint("rules-pillars-ko-light"));
    desktop.press("k d 1 q 2 Return Right");
    complaints.extend(complaint("quiz-distancing"));
    assert!(complaints.is_empty(), "{complaints:#?}");
}

#[test]
fn noise_passes_but_swapped_colours_and_a_missing_letter_do_not() {
    let reference =
        || Picture::decode(std::fs::read(project_file("tests/pictures/distancing.png")).unwrap());
    let fails = |change: &dyn Fn(&mut [Rgb])| {
        let mut changed = reference();
        change(&mut changed.pixels);
        changed.difference_from(&reference()).is_some()
    };
    assert!(!fails(&|pixels| pixels.iter_mut().for_each(|it| it[0] = it[0].saturating_add(3))));
    assert!(fails(&|pixels| pixels.iter_mut().for_each(|it| it.swap(0, 1))));
    // The first letter of the title.
    assert!(fails(&|pixels| pixels
        .chunks_mut(800)
        .take(40)
        .for_each(|row| row.copy_within(0..10, 18))));
}
