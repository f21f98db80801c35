//! A program together with all that it starts.

use std::{
    io, mem,
    process::{self, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio},
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

static STARTED: Mutex<Vec<Weak<Mutex<Leader>>>> = Mutex::new(Vec::new());

/// Kills every running engine, and ends this program with `status`.
///
/// Ctrl-C does not reach them, as each has a process group of its own. So call this from a handler
/// of Ctrl-C, unless they are all dropped in time.
pub fn exit(status: i32) -> ! {
    // The locks are kept, so that no thread starts another program, or takes a kill for a crash.
    let started = lock(&STARTED);
    for leader in started.iter().filter_map(Weak::upgrade) {
        let mut leader = lock(&leader);
        leader.kill();
        mem::forget(leader);
    }
    process::exit(status)
}

/// Runs `action` while no thread starts a program. A program that is being started holds a copy of
/// each open socket for a moment, even one that is closed meanwhile.
pub fn while_none_starts<T>(action: impl FnOnce() -> T) -> T {
    let _started = lock(&STARTED);
    action()
}

pub type Pipes = (Option<ChildStdin>, Option<ChildStdout>, Option<ChildStderr>);

#[derive(Debug)]
pub struct Group(Arc<Mutex<Leader>>);

impl Group {
    pub fn start(mut command: Command) -> io::Result<(Self, Pipes)> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        let (mut started, parent) = (lock(&STARTED), process::id());
        let mut child = command.spawn()?;
        let pipes = (child.stdin().take(), child.stdout().take(), child.stderr().take());
        let leader = Arc::new(Mutex::new(Leader { child, parent, is_killed: false }));
        started.retain(|earlier| earlier.strong_count() > 0);
        started.push(Arc::downgrade(&leader));
        Ok((Self(leader), pipes))
    }

    pub fn is_ours(&self) -> bool {
        lock(&self.0).is_ours()
    }

    /// How the program has ended, if it has. What it left running is then killed.
    pub fn status(&self) -> Option<io::Result<ExitStatus>> {
        let mut leader = lock(&self.0);
        let status = leader.child.try_wait().transpose()?;
        leader.kill();
        Some(status)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        let mut leader = lock(&self.0);
        if leader.is_ours() {
            leader.kill();
            let _ = leader.child.wait();
        }
    }
}

#[derive(Debug)]
struct Leader {
    child: Box<dyn ChildWrapper>,
    parent: u32,
    is_killed: bool,
}

impl Leader {
    /// Whether this process started it, and not one of which this is a fork.
    fn is_ours(&self) -> bool {
        self.parent == process::id()
    }

    /// Only once, because the number of a dead group may become another's.
    fn kill(&mut self) {
        if self.is_ours() && !mem::replace(&mut self.is_killed, true) {
            let _ = self.child.start_kill();
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
