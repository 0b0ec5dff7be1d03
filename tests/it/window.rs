//! The real window under Xvfb, driven by real key presses and clicks.

use crate::desktop::Desktop;
use crate::support::{Folder, eventually, project_file};

#[test]
fn a_step_has_the_same_pixels_forwards_backwards_and_by_a_jump() {
    let desktop = Desktop::open(Folder::new(), "distancing");
    desktop.shows("Example 1 · step 0/157 · gridstep");
    for puzzle in ["1", "2", "3"] {
        let start = desktop.press(puzzle).picture();
        let forwards =
            desktop.press("Right Right Right Right Right period Right").shows("step 7/").picture();
        let backwards =
            desktop.press("Right Right Right Left comma Left").shows("step 7/").picture();
        let jumped = desktop.press("End d k d k g 7 Return").shows("step 7/").picture();
        assert!(
            forwards != start && forwards == backwards && forwards == jumped,
            "puzzle {puzzle}"
        );
    }
    desktop.press("k").shows("예제 1 · 7/29");
}

#[test]
fn playing_holding_and_the_mouse_all_move_the_playhead() {
    let desktop = Desktop::open(Folder::new(), "distancing --step 3");
    desktop
        .shows("step 3/")
        .press(
            "bracketright bracketright bracketright bracketright bracketright bracketright space",
        )
        .shows("157/157");
    desktop.x("xdotool keydown Left");
    desktop.shows("step 0/").x("xdotool keyup Left");
    desktop.click("chapter 3").shows("step 54/");
    let (timeline, speed) = (desktop.find("timeline"), desktop.find("CycleSpeed"));
    desktop.x(&format!("xdotool mousemove {timeline} mousedown 1 mousemove {speed} mouseup 1"));
    let fitted = desktop.shows("157/157").click("ShowPuzzle(Shisen)").shows("step 0/14").picture();
    let (board, tab) = (desktop.find("board"), desktop.find("ShowPuzzle(Shisen)"));
    desktop.x(&format!("xdotool mousemove {board} click 4 click 4 mousedown 1"));
    desktop.x(&format!("xdotool mousemove_relative 50 30 mouseup 1 mousemove {tab}"));
    assert!(desktop.picture() != fitted && desktop.press("0").picture() == fitted);
}

#[test]
fn pasted_text_opens_and_a_bad_paste_leaves_the_case() {
    let desktop = Desktop::open(Folder::new(), "distancing");
    let form = |name| std::fs::read(project_file("tests/data/forms").join(name)).unwrap();
    desktop
        .paste(&form("page-table-shisen.txt"))
        .shows("Pasted case #1")
        .press("Tab")
        .answers("\"LKM\"");
    desktop.paste(&form("judge-console.txt")).answers("[[2,0,0],[2,1,1],[3,1,0]]");
    desktop.paste(&form("java-assert.txt")).answers("\"CDB\"");
    assert_eq!(desktop.clipboard(), r#"2, 5, ["DCC.B", "B*.D."]"#);

    let before = desktop.press("Right Escape").shows("step 1/").picture();
    desktop.paste(&form("cut-off.txt"));
    eventually("the error", || (desktop.picture() != before).then_some(()));
    assert!(desktop.press("Escape").shows("step 1/").picture() == before);

    desktop.folder.write("shisen.json", "mine");
    desktop.press("ctrl+s");
    eventually("the saved file", || desktop.folder.path("shisen-2.json").exists().then_some(()));
    assert_eq!(desktop.folder.run("solve shisen-2.json").exits(0).stdout, "\"CDB\"\n");
    assert_eq!(desktop.folder.read("shisen.json"), b"mine");
}

#[test]
fn a_saved_file_reloads_at_the_same_step_unless_it_is_broken() {
    let folder = Folder::new();
    folder.write("a.json", r#"{"title": "first", "board": ["ABBA"]}"#);
    let desktop = Desktop::open(folder, "a.json --step 4");
    let before = desktop.shows("first · step 4/9").picture();
    desktop.save_by_rename("a.json", r#"{"title": "half", "board": ["AB"#);
    eventually("the error", || (desktop.picture() != before).then_some(()));
    desktop
        .shows("first · step 4/9")
        .save_by_rename("a.json", r#"{"title": "second", "board": ["AABBCC"]}"#);
    desktop.shows("second · step 4/10");
}

#[test]
fn an_edit_of_each_puzzle_changes_the_answer_and_undo_restores_it() {
    let mut desktop = Desktop::open(Folder::new(), "distancing");
    desktop
        .press("m Right space")
        .shows("(edited)")
        .answers("[0,0,1,1,1]")
        .press("ctrl+z")
        .answers("[1,0,1,1,1]");
    desktop
        .press("m 2 m Delete Down Down Right Delete")
        .answers("\"ABC\"")
        .press("ctrl+z ctrl+z")
        .answers("\"ABCD\"");

    let frame = "[1,0,0],[1,1,1],[2,1,0],[2,2,1],[3,2,1],[4,2,1],[5,0,0],[5,1,0]]";
    desktop.press("m 3 m").picture();
    let first_edge = desktop.find("cursor");
    desktop.press("Right Up 2").x(&format!("xdotool mousemove {first_edge} click 1"));
    desktop.answers(&format!("[[0,0,0],{frame}")).press("ctrl+z").answers(&format!("[{frame}"));

    desktop.press("ctrl+y ctrl+q");
    assert!(desktop.exit_status().success() && desktop.folder.names().is_empty());
    desktop.restart("").answers(&format!("[[0,0,0],{frame}"));
}

#[test]
fn an_edit_outlives_a_killed_window() {
    let mut desktop = Desktop::open(Folder::new(), "distancing --size 1100x650");
    desktop.press("m Right space m k Right Right").shows("2/");
    eventually("the edit on disk", || desktop.remembered().contains("\"step\": 2").then_some(()));
    desktop.signal("KILL").restart("").shows("예제 1 (편집본) · 2/").answers("[0,0,1,1,1]");
    let geometry = desktop.x(&format!("xdotool getwindowgeometry {}", desktop.window));
    assert!(geometry.contains("1100x650"), "{geometry}");

    desktop.press("m Right Right space").shows("/").answers("[0,0,1,1,1]");
    assert!(desktop.signal("TERM").exit_status().success() && desktop.folder.names().is_empty());
    assert!(desktop.remembered().contains("PPPOP"));
    desktop.restart("shisen --lang en").shows("Example 1 · step 0/14");
}

#[test]
fn without_a_memory_quitting_asks_and_saves_the_edit() {
    let mut desktop = Desktop::open(Folder::new(), "");
    desktop.signal("KILL").exit_status();
    std::fs::remove_dir_all(desktop.screen.path("gridstep")).unwrap();
    desktop.screen.write("gridstep", "not a folder");
    desktop.restart("").press("Escape m Right space ctrl+q").picture();
    assert!(desktop.is_running() && desktop.folder.names().is_empty());
    desktop.press("Return");
    assert!(desktop.exit_status().success());
    assert_eq!(desktop.folder.run("solve distancing.json").exits(0).stdout, "[0,0,1,1,1]\n");
}

#[test]
fn saving_again_updates_the_file_unless_somebody_else_changed_it() {
    let desktop = Desktop::open(Folder::new(), "pillars");
    let holds = |name: &str, answer: &str| {
        let is_there = || desktop.folder.run(&format!("solve {name}")).stdout.trim() == answer;
        eventually(answer, || is_there().then_some(()));
    };
    desktop.press("n space ctrl+s");
    holds("pillars.json", "[[0,0,0]]");
    desktop.press("Right space ctrl+s");
    holds("pillars.json", "[[0,0,0],[1,0,0]]");
    desktop.folder.write("pillars.json", "mine");
    desktop.press("Right space ctrl+s");
    holds("pillars-2.json", "[[0,0,0],[1,0,0],[2,0,0]]");
    assert_eq!(desktop.folder.read("pillars.json"), b"mine");
}

#[test]
fn the_window_records_what_its_command_would_and_can_cancel() {
    let desktop = Desktop::open(Folder::new(), "pillars-tower");
    let files = |names: &[&str]| {
        eventually("the files", || (desktop.folder.names() == names).then_some(()))
    };
    desktop.press("r Return");
    eventually("the temporary file", || desktop.folder.names().pop());
    desktop.press("Right").shows("step 1/").press("r");
    files(&[]);

    desktop.picture();
    desktop
        .paste(br#"["ABBA"]"#)
        .shows("Pasted case")
        .press("Right i Right Right o d bracketright r Down Return");
    files(&["shisen.gif", "shisen.json"]);
    desktop
        .folder
        .run("record shisen.json -o again.gif --steps 1..3 --speed 2 --theme light")
        .exits(0);
    assert!(desktop.folder.read("shisen.gif") == desktop.folder.read("again.gif"));
    desktop.press("p");
    files(&["again.gif", "shisen-step-3.json", "shisen-step-3.png", "shisen.gif", "shisen.json"]);
}

#[test]
fn check_opens_its_counterexample_at_the_deciding_step() {
    let source = std::fs::read_to_string(project_file("tests/solutions/distancing.py")).unwrap();
    let folder = Folder::new();
    folder.write("a.py", source.replace("distance < 2", "distance < 1"));
    let mut desktop = Desktop::open(folder, "check a.py --open --save bad.json");
    let steps = desktop.folder.run("trace bad.json").json_lines();
    let violation = steps.iter().find(|step| step["found"] == "person").unwrap();
    let own_steps =
        desktop.folder.run("trace bad.json --solution a.py --decisions").json_lines().len();
    desktop.shows(&format!("/{own_steps} ")).press("s");
    desktop.shows(&format!("Counterexample · step {}/", violation["step"])).press("ctrl+q");
    assert_eq!(desktop.exit_status().code(), Some(1));
}

#[test]
fn a_pasted_solution_is_run_only_when_agreed_to_and_its_replay_can_be_recorded() {
    let desktop = Desktop::open(Folder::new(), "shisen");
    desktop.paste(include_bytes!("../data/one-visited.py")).click("RunOffered");
    desktop.click("ShowBrokenRule(0)").shows("Rule: a third person nearby · step 56/");
    desktop.click("ClickLine(17)").shows("step 61/").press("p").click("CopyCommand").picture();
    assert!(desktop.clipboard().contains("--solution "), "{}", desktop.clipboard());
    assert!(desktop.folder.read("distancing-step-61.png").starts_with(b"\x89PNG"));
}

#[test]
fn check_watch_open_checks_again_when_the_solution_is_saved() {
    let (folder, wrong) = (Folder::new(), include_str!("../data/one-visited.py"));
    folder.write("a.py", wrong);
    let desktop = Desktop::open(folder, "check a.py --watch --open --save bad.json");
    desktop.click("Dismiss").shows("Counterexample");
    let first = desktop.folder.read("bad.json");
    desktop.save_by_rename("a.py", &wrong.replace("d < 2", "d < 1"));
    eventually("another counterexample", || {
        (desktop.folder.read("bad.json") != first).then_some(())
    });
}

#[test]
fn a_newcomer_learns_edits_checks_and_records_by_mouse_alone() {
    let desktop = Desktop::open(Folder::new(), "");
    desktop.click("ShowPuzzle(Shisen)").shows("step 0/14").picture();
    desktop.click("ToggleQuiz");
    for number in 1..=4 {
        desktop.shows(&format!("Question {number}/4")).picture();
        desktop.click("Quiz(First)").picture();
        desktop.click("Quiz(Confirm)").picture();
    }
    eventually("the score on disk", || desktop.remembered().contains("\"asked\": 4").then_some(()));
    desktop.click("Quiz(First)").shows("Question 1/4").picture();
    desktop.click("ToggleQuiz").shows("step ").picture();

    for name in ["ShowMenu", "ShowMenuGroup(4)", "ToggleEditor", "Editor(PickTool(2))", "board"] {
        desktop.click(name).picture();
    }
    desktop.click("ToggleEditor").shows("edited").picture();

    desktop.set_clipboard(include_bytes!("../data/one-visited.py"));
    for name in ["ShowCodeDialog", "PasteCode", "RunOffered", "CopyCounterexample"] {
        desktop.click(name).picture();
    }
    desktop.shows("Counterexample");
    desktop.folder.pipe(&desktop.clipboard(), "solve - --puzzle distancing").exits(0);

    for _ in 0..6 {
        desktop.click("Play(Faster)").picture();
    }
    for name in ["Record", "Dialog(Shift(2))", "Dialog(Confirm)"] {
        desktop.click(name).picture();
    }
    eventually("the clip", || desktop.folder.path("distancing.mp4").exists().then_some(()));
    let probe = "ffprobe -v error -show_entries stream=codec_name -of csv=p=0 distancing.mp4";
    assert_eq!(desktop.folder.tool(probe), b"h264\n");
}

#[test]
fn pasted_code_opens_in_an_editor_whose_save_checks_it_again() {
    let folder = Folder::new();
    folder.write("editor.sh", "echo \"$1\" >opened");
    let desktop = Desktop::open_on(&[("VISUAL", "sh editor.sh")], folder, "distancing");
    let wrong = include_str!("../data/one-visited.py");
    desktop.paste(wrong.as_bytes()).click("RunOffered").click("EditCode");
    eventually("the editor", || {
        let opened = std::fs::read_to_string(desktop.folder.path("opened")).ok()?;
        opened.ends_with("distancing.py\n").then_some(())
    });
    assert!(desktop.folder.read("distancing.py") == wrong.as_bytes());

    let copy_counterexample = || {
        desktop.click("Copy").picture();
        desktop.clipboard()
    };
    let first = copy_counterexample();
    desktop.save_by_rename("distancing.py", &wrong.replace("d < 2", "d < 1"));
    eventually("another counterexample", || (copy_counterexample() != first).then_some(()));
}

#[test]
fn a_still_has_the_zoom_that_is_on_screen_and_its_command_runs_as_pasted() {
    let desktop = Desktop::open(Folder::new(), "distancing --step 3");
    desktop.press("plus plus plus").picture();
    desktop.press("p").click("CopyCommand").picture();
    let (command, zoomed) = (desktop.clipboard(), desktop.folder.read("distancing-step-3.png"));
    desktop.folder.write("again.sh", format!("{command} 2>&1")).tool("sh again.sh");
    assert!(desktop.folder.read("distancing-step-3.png") == zoomed, "{command}");
    desktop.folder.run("record distancing --step 3 -o whole.png").exits(0);
    assert!(desktop.folder.read("whole.png") != zoomed);
}

#[test]
fn a_take_with_real_keys_becomes_a_script_and_a_clip() {
    use crate::record::{frames, mean_difference};
    const PIXELS: usize = 800 * 450;
    let desktop = Desktop::open(Folder::new(), "distancing");
    desktop.press("r Right Right Escape shift+r y").picture();
    for place in ["400 300", "420 310", "1270 5"] {
        desktop.x(&format!("xdotool mousemove {place}"));
        desktop.picture();
    }
    for keys in ["Right", "Right Right Right", "Left", "plus plus", "0 2", "s", "k", "End"] {
        desktop.press(keys).picture();
    }
    desktop.press("shift+r");
    eventually("the clip", || desktop.folder.path("take.mp4").exists().then_some(()));

    let script = String::from_utf8(desktop.folder.read("take.toml")).unwrap();
    for line in [
        "steps = \"0..1\"",
        "steps = \"4..3\"",
        "view = [",
        "pointer = [[",
        "case = \"shisen\"",
        "strategy = \"bfs\"",
        "lang = \"ko\"",
        "keys = \"←\"",
    ] {
        assert!(script.contains(line), "no {line} in {script}");
    }
    let last = desktop.folder.run("trace shisen --strategy bfs").json_lines().len();
    let clip = frames(&desktop.folder, "take.mp4", PIXELS);
    let ends = [
        ("distancing --step 0".to_owned(), &clip[0]),
        (format!("shisen --strategy bfs --lang ko --step {last}"), &clip[clip.len() - 1]),
    ];
    for (arguments, frame) in ends {
        desktop
            .folder
            .run(&format!("record {arguments} --size 800x450 -o still.png --force"))
            .exits(0);
        assert!(
            mean_difference(frame, &frames(&desktop.folder, "still.png", PIXELS)[0]) < 2.0,
            "{arguments}"
        );
    }
}
