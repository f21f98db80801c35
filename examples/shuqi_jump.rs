//! Every way to make a Shuqi jump: each route, each value on it, and each expression for that.

use qilu::expr_solver::{Budget, Solver, Style};
use qilu::{prelude::*, shuqi};

const MOST_LEGS: usize = 3;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut position: shuqi::Position = "solo".parse()?;
    position.play_text("d4-e8")?;
    let jump = position.read_move("d1-f8")?;
    println!("{jump}: {}", position.proof(jump).ok_or("a jump has a proof")?);

    for route in position.routes(jump, MOST_LEGS) {
        println!("\n{route}");
        for value in route.common_values(Budget::DEFAULT)? {
            for leg in route.legs() {
                let solver = Solver::new(&leg.numbers(), position.rules().level())?;
                for solution in solver.solutions(value) {
                    println!(
                        "  {} to {}: {} = {value}",
                        leg.from(),
                        leg.to(),
                        solution?.display(Style::School)
                    );
                }
            }
        }
    }
    Ok(())
}
