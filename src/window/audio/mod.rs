//! The window's sound: effects while a case plays, a film's soundtrack, and muting them.

mod device;
mod effects;
mod mixer;

use bevy::prelude::*;

pub use self::device::Speakers;
use super::action::Action;
use super::choices::Muting;
use super::pointer::{Drag, Pointer};
use super::preview::Preview;
use super::ui::notices::Notice;
use crate::locale::msg;
use crate::scene::{Mode, SceneSystems};

pub fn plugin(app: &mut App) {
    app.init_resource::<Speakers>().add_observer(toggle_muting);
    let systems = (effects::strike_effects.run_if(not(in_state(Mode::Film))), follow_film);
    app.add_systems(Update, systems.in_set(SceneSystems::Expose));
}

fn toggle_muting(
    action: On<Action>,
    mut commands: Commands,
    mode: Res<State<Mode>>,
    mut muting: ResMut<Muting>,
) {
    if *action == Action::ToggleMute {
        let is_heard =
            if *mode == Mode::Film { muting.plays_films() } else { muting.plays_effects() };
        *muting = if is_heard { Muting::All } else { Muting::Nothing };
        commands.trigger(Notice::info(if is_heard { msg!("sound-off") } else { msg!("sound-on") }));
    }
}

fn follow_film(
    preview: Option<Res<Preview>>,
    pointer: Res<Pointer>,
    muting: Res<Muting>,
    speakers: Res<Speakers>,
) {
    let is_wanted = muting.plays_films() && pointer.drag != Some(Drag::Timeline);
    speakers.mix(|mixer| match preview.as_deref().filter(|_| is_wanted).and_then(Preview::heard) {
        Some((soundtrack, secs)) => mixer.follow(soundtrack, secs),
        None => mixer.stop_soundtrack(),
    });
}
