//! An analysis board without its window: it opens a record of any game, has the computer judge each
//! move, adds its choice as a variation, and writes the annotated record.
//!
//! `cargo run --release -p qilu-examples --example analysis_board FILE`

use std::{env, error::Error, fs};

use qilu::record::{Arrow, MarkColor, NodeId};
use qilu::search::{Limits, Score};
use qilu::{AnyTree, records};

const SAMPLES: [&str; 4] = [
    "1. e4 e5 {[%clk 0:03:00]} 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0",
    "1. 32-28 19-23 2. 28x19 14x23 *",
    "豺狗C1進C3 村民D3落D2",
    "第一步：0右斜进跨871（7+1-8=0）",
];

/// Annotates the move of `node`, if the computer would have played another.
fn judge(tree: &mut AnyTree, node: NodeId) -> Result<(), Box<dyn Error>> {
    let Some(before) = tree.parent(node) else { return Ok(()) };
    let game = tree.game(before);
    let Some(found) = game.search(Limits::depth(3), 0, || false) else { return Ok(()) };
    let choice = tree.play(before, &found.best)?;
    if choice == node {
        return Ok(());
    }
    if let Score::Estimate(_) = found.score {
        tree[choice].set_eval(Some(game.eval_of(found.score).with_depth(found.depth.into())));
    }
    let moved = game.effects(&found.best)?.moved;
    let arrow = moved.first().and_then(|it| Arrow::new(MarkColor::Green, &it.piece.point, &it.to));
    tree[choice].set_arrows(arrow.as_slice());
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    let file = env::args_os().nth(1).map(fs::read).transpose()?;
    for file in file.map_or_else(|| SAMPLES.map(Vec::from).into(), |file| vec![file]) {
        for record in records::read(&file[..], &Default::default())? {
            let mut tree = record?.to_tree()?;
            for node in tree.main_line().collect::<Vec<_>>() {
                judge(&mut tree, node)?;
            }
            tree.set_tag("Annotator", "Qilu")?;
            print!("{}", tree.write()?);
        }
    }
    Ok(())
}
