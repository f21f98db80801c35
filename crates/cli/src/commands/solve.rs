use club::Groups;
use qilu::{
    Message,
    expr_solver::{Budget, Error, Level, SolverOptions, Style, Value, higher_levels},
    game_core::{Argument, Coded, text::tidy},
};

use super::{Console, Failure, Result};
use crate::messages;

/// Make a target from some numbers, using each exactly once
#[derive(Debug, clap::Args)]
#[command(allow_negative_numbers = true)]
pub struct Solve {
    /// One to ten whole numbers, parted by spaces or commas
    #[arg(value_name = "NUMBER", required = true, value_parser = numbers)]
    numbers: Vec<Numbers>,

    /// The value to make, such as 24 or 8/9
    #[arg(long, short, value_name = "N", value_parser = value)]
    target: Option<Value>,

    /// grade1, standard, grade3, grade4, or rational (the 24 game)
    #[arg(long, short, value_name = "L", default_value_t = SolverOptions::DEFAULT.level, value_parser = level)]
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

    /// Make each argument, a group such as 3294 or 3,12,9, give the same value
    #[arg(long)]
    groups: bool,

    /// Write × ÷ and ², as at school
    #[arg(long)]
    school: bool,

    /// Write each expression as steps
    #[arg(long, conflicts_with = "school")]
    steps: bool,

    /// The most work to do, in millions of steps
    #[arg(long, value_name = "MILLIONS", default_value_t = SolverOptions::DEFAULT.steps / MILLION)]
    budget: u64,
}

const MILLION: u64 = 1_000_000;

/// What is spent on each higher level, to say whether it has a solution.
const HINT_BUDGET: Budget = Budget::steps(20_000_000);

/// The numbers of one argument, and what they are as a group: a lone number stands for its digits.
#[derive(Clone, Debug)]
struct Numbers {
    all: Vec<u64>,
    group: Vec<u64>,
}

impl Solve {
    pub fn run(&self, out: &mut Console) -> Result {
        let (options, budget) = (self.options(), self.options().budget());
        let is_open = self.target.is_none() && !self.values;
        let is_two_groups =
            matches!(&self.numbers[..], [a, b] if a.group.len().min(b.group.len()) > 1);
        if self.groups || is_open && is_two_groups {
            return self.solve_groups(budget, out);
        } else if is_open {
            return Err(messages::ask_something().into());
        }
        let numbers: Vec<_> = self.numbers.iter().flat_map(|it| &it.all).copied().collect();
        let mut solver = options.solver(&numbers)?;
        let Some(target) = self.target else {
            return solver.values()?.iter().try_for_each(|value| out.print(value));
        };
        let (style, mut found) = (options.style, 0);
        if self.count {
            found = solver.count(target)?;
            out.print(found)?;
        } else if self.all {
            for solution in solver.solutions(target) {
                out.print(solution?.display(style))?;
                found += 1;
            }
        } else if let Some(solution) = solver.solution(target)? {
            // Any solution answers the question, so the search for the simplest may give up.
            let simplest = solver.with_budget(budget.min(Budget::DEFAULT)).simplest(target);
            out.print(simplest.ok().flatten().unwrap_or(solution).display(style))?;
            found = 1;
        }
        if found == 0 {
            let higher = higher_levels(&numbers, target, self.level, budget.min(HINT_BUDGET));
            let cause = messages::no_solution(target, self.level.name());
            let may_be_groups = is_two_groups && higher.is_empty();
            let cause = if may_be_groups { messages::as_groups(cause) } else { cause };
            return Err(unsolved(cause, &higher));
        }
        Ok(())
    }

    fn solve_groups(&self, budget: Budget, out: &mut Console) -> Result {
        let numbers: Vec<_> = self.numbers.iter().map(|it| it.group.clone()).collect();
        let within = |budget| Groups::new(numbers.clone(), self.level, budget);
        let groups = within(budget);
        let values = match self.target {
            Some(target) => Vec::from_iter(groups.equations(target)?.map(|_| target)),
            None if self.all || self.count || self.values => groups.values()?,
            None => Vec::from_iter(groups.simplest()?.map(|(value, _)| value)),
        };
        if self.count {
            out.print(values.len())?;
        }
        for &value in values.iter().filter(|_| !self.count) {
            let equations = if self.values { None } else { groups.equations(value)? };
            let sides =
                equations.iter().flatten().map(|it| it.display(self.options().style).to_string());
            let line = match self.steps && !self.values {
                true => sides.collect::<Vec<_>>().join("; "),
                false => sides.chain([value.to_string()]).collect::<Vec<_>>().join(" = "),
            };
            out.print(line)?;
        }
        if values.is_empty() {
            let level = self.level.name();
            let cause = self
                .target
                .map_or(messages::no_common_value(level), |it| messages::no_solution(it, level));
            let higher = within(budget.min(HINT_BUDGET)).higher_levels(self.target);
            return Err(unsolved(cause, &higher));
        }
        Ok(())
    }

    fn options(&self) -> SolverOptions {
        let style = match (self.school, self.steps) {
            (true, _) => Style::School,
            (_, true) => Style::Steps,
            _ => Style::Ascii,
        };
        SolverOptions { level: self.level, style, steps: self.budget.saturating_mul(MILLION) }
    }
}

fn unsolved(cause: Message, higher: &[Level]) -> Failure {
    Failure::Refused(match higher {
        [] => cause,
        _ => messages::needs_level(cause, Argument::list(higher.iter().map(|level| level.name()))),
    })
}

fn numbers(text: &str) -> Result<Numbers, Message> {
    let text = tidy("number", text).map_err(|error| error.to_message())?;
    let words = text.split([' ', ',', '、']).filter(|word| !word.is_empty());
    let all: Result<Vec<u64>, _> = words.map(str::parse).collect();
    let all = all.map_err(|_| messages::whole_number(u64::MAX))?;
    let digits = text.chars().filter_map(|it| it.to_digit(10)).map(u64::from);
    Ok(Numbers { group: if all.len() == 1 { digits.collect() } else { all.clone() }, all })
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
            Error::BudgetSpent { .. } => {
                Self::Unreadable(messages::raise_budget(error.to_message()))
            }
            _ => Self::Unreadable(error.to_message()),
        }
    }
}
