//! Scrolling and pinching in small amounts.

use bevy::input::gestures::PinchGesture;
use bevy::input::keyboard::KeyCode::*;
use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::test_window::TestWindow;
use crate::scene::camera::Zoom;
use crate::scene::stage::Viewport;
use crate::window::case_list::list_dialog::CaseListCursor;
use crate::window::dialog::Dialog;
use crate::window::pointer::Pointer;

fn swipe(window: &mut TestWindow, notches: f32, times: usize) {
    let unit = MouseScrollUnit::Line;
    let phase = TouchPhase::Moved;
    for _ in 0..times {
        let wheel = MouseWheel { unit, x: 0.0, y: notches, window: Entity::PLACEHOLDER, phase };
        window.0.world_mut().write_message(WindowEvent::from(wheel));
        window.keys(&[]);
    }
}

fn pinch(window: &mut TestWindow, amount: f32) -> Option<f32> {
    window.0.world_mut().write_message(WindowEvent::from(PinchGesture(amount)));
    match *window.keys(&[]).get::<Zoom>() {
        Zoom::Fixed(camera) => Some(camera.cell_size),
        _ => None,
    }
}

#[test]
fn gentle_swipes_add_up_to_rows_of_a_list() {
    let mut window = TestWindow::new();
    window.point_at(Vec2::ONE).keys(&[KeyB]);
    swipe(&mut window, -0.125, 20);
    assert_eq!((window.dialog(), window.get::<CaseListCursor>().0), (Dialog::Cases, 2));
    swipe(&mut window, 0.125, 8);
    assert_eq!((window.dialog(), window.get::<CaseListCursor>().0), (Dialog::Cases, 1));
}

#[test]
fn gentle_swipes_over_the_rooms_go_through_them_as_a_wheel_does() {
    let [by_swipes, by_wheel] = [(-0.25, 8), (-1.0, 2)].map(|(notches, times)| {
        let mut window = TestWindow::new();
        let world = window.0.world_mut();
        let board = world.query::<&Viewport>().single(world).unwrap().board;
        world.resource_mut::<Pointer>().position = Some(board.min + 2.0);
        swipe(&mut window, notches, times);
        window.step()
    });
    assert!(by_swipes == by_wheel && by_wheel > 1, "{by_swipes} and {by_wheel}");
}

#[test]
fn a_pinch_and_its_opposite_cancel_out_and_an_empty_gesture_does_nothing() {
    let mut window = TestWindow::new();
    window.point_at(Vec2::ONE);
    swipe(&mut window, 0.0, 1);
    assert_eq!(pinch(&mut window, f32::NAN), None);
    let [first, closer, back] = [0.02, 0.1, -0.1].map(|amount| pinch(&mut window, amount).unwrap());
    assert!(closer > first && (back - first).abs() < 0.01, "{first}, {closer}, {back}");
}
