use std::io::Write;

use qilu::{
    Message,
    expr_solver::{Budget, Error, Level, Solver, Style, Value},
    game_core::{Coded, text::tidy},
};

use super::{Failure, Outcome, Status};
use crate::say;

/// Make a target from some numbers, using each exactly once
#[derive(Debug, clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Solve {
    /// One to ten whole numbers, parted by spaces or commas
    #[arg(value_name = "NUMBER", required = true, value_parser = numbers)]
    numbers: Vec<Numbers>,

    /// The value to make, such as 24 or 8/9
    #[arg(long, short, value_name = "N", required_unless_present = "values", value_parser = value)]
    target: Option<Value>,

    /// grade1, standard, grade3, grade4, or rational (the 24 game)
    #[arg(long, short, value_name = "L", default_value = "standard", value_parser = level)]
    level: Level,

    /// Print an expression for each distinct solution
    #[arg(long, group = "question")]
    all: bool,

    /// Print the number of distinct solutions
    #[arg(long, group = "question")]
    count: bool,

    /// Print every value that can be made, ascending
    #[arg(long, group = "question", conflicts_with = "target")]
    values: bool,

    /// Write × ÷ and ², as at school
    #[arg(long)]
    school: bool,

    /// Write each expression as steps
    #[arg(long, conflicts_with = "school")]
    steps: bool,

    /// The most work to do, in millions of steps
    #[arg(long, value_name = "MILLIONS", default_value_t = 1000)]
    budget: u64,
}

/// The numbers of one argument.
#[derive(Clone, Debug)]
struct Numbers(Vec<u64>);

impl Solve {
    pub fn run(&self, out: &mut dyn Write) -> Outcome {
        let budget = Budget::steps(self.budget.saturating_mul(1_000_000));
        let numbers: Vec<_> = self.numbers.iter().flat_map(|it| &it.0).copied().collect();
        let mut solver = Solver::new(&numbers, self.level)?.with_budget(budget);
        let Some(target) = self.target else {
            solver.values()?.iter().try_for_each(|value| writeln!(out, "{value}"))?;
            return Ok(Status::Fine);
        };
        let style = match (self.school, self.steps) {
            (true, _) => Style::School,
            (_, true) => Style::Steps,
            _ => Style::Ascii,
        };
        let mut found = 0;
        if self.count {
            found = solver.count(target)?;
            writeln!(out, "{found}")?;
        } else if self.all {
            for solution in solver.solutions(target) {
                writeln!(out, "{}", solution?.display(style))?;
                found += 1;
            }
        } else if let Some(solution) = solver.solution(target)? {
            // Any solution answers the question, so the search for the simplest may give up.
            let simplest = solver.with_budget(budget.min(Budget::DEFAULT)).simplest(target);
            writeln!(out, "{}", simplest.ok().flatten().unwrap_or(solution).display(style))?;
            found = 1;
        }
        if found == 0 {
            return Err(Failure::Refused(say::no_solution(target, self.level.name())));
        }
        Ok(Status::Fine)
    }
}

fn numbers(text: &str) -> Result<Numbers, Message> {
    let text = tidy("number", text).map_err(|error| error.to_message())?;
    let words = text.split([' ', ',', '、']).filter(|word| !word.is_empty());
    let numbers = words.map(str::parse).collect::<Result<_, _>>().map(Numbers);
    numbers.map_err(|_| say::whole_number(u64::MAX))
}

fn value(text: &str) -> Result<Value, Message> {
    text.parse::<Value>().map_err(|error| error.to_message())
}

fn level(text: &str) -> Result<Level, Message> {
    text.parse::<Level>().map_err(|error| error.to_message())
}

/// No answer is not the same as the answer that there is no solution.
impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::BudgetSpent { .. } => Self::Unreadable(say::raise_budget(error.to_message())),
            _ => Self::Unreadable(error.to_message()),
        }
    }
}
