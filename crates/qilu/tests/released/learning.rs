//! Planes and actions, on which trained networks depend.

use qilu::{AnyGame, Settings, game_core::hash_words};

use crate::rows;

#[test]
fn stored_actions_replay_with_the_same_planes_and_masks() {
    for [name, actions, frozen] in rows("learning.tsv") {
        let settings = Settings::default().with_time_call(200);
        let (mut game, mut digest) = (AnyGame::new(name.parse().unwrap()).restarted(settings), 0);
        let mut planes = vec![0.0; game.observation_shape().unwrap().iter().product()];
        for action in actions.split(' ') {
            let mut legal = game.legal_actions().unwrap();
            legal.sort_unstable();
            game.observe(&mut planes).unwrap();
            let bits = planes.iter().map(|value| u64::from(value.to_bits()));
            let words = bits.chain(legal.iter().map(|&action| action as u64));
            digest = words.fold(digest, |digest, word| hash_words([digest, word]));
            game.play_action(action.parse().unwrap()).unwrap();
        }
        assert_eq!(format!("{digest:016x}"), frozen, "{name}");
    }
}
