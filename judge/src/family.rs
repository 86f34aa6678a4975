//! A program together with its process group and its descendants.

use itertools::Itertools;
use nix::sys::signal::{kill, killpg, Signal};
use nix::unistd::{getpgid, Pid};
use std::process::Child;
use std::time::Duration;
use std::{fs, iter};
use sysinfo::{Process, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System};

pub struct Family {
    leader: Pid,
    /// Made at the first sample, so that a quick program does not pay for it.
    system: Option<System>,
}

pub struct Sample {
    pub cpu: Duration,
    /// The resident memory of the largest member.
    pub largest: u64,
    /// The memory of all members, with each shared page counted once. Only Linux tells; 0 elsewhere.
    pub together: u64,
    /// Whether a thread is running, or waiting for a processor or a disk. Only Linux tells.
    pub is_known_awake: bool,
}

impl Family {
    /// `leader` must have a process group of its own.
    pub fn of(leader: &Child) -> Family {
        Family { leader: Pid::from_raw(leader.id() as i32), system: None }
    }

    pub fn sample(&mut self) -> Sample {
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        let system = self.system.get_or_insert_with(System::new);
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let members = self.members().collect_vec();
        Sample {
            cpu: Duration::from_millis(members.iter().map(|m| m.accumulated_cpu_time()).sum()),
            largest: members.iter().map(|member| member.memory()).max().unwrap_or(0),
            together: match members[..] {
                [_] => 0,
                _ => members.iter().filter_map(|member| share_of_memory(member)).sum(),
            },
            // macOS reports a sleeping process as running.
            is_known_awake: cfg!(target_os = "linux") && any_is_awake(&members),
        }
    }

    /// An error here means that the process has already gone.
    pub fn kill(&self) {
        let members = self.members().map(pid_of).collect_vec();
        let _ = killpg(self.leader, Signal::SIGKILL);
        for member in members {
            let _ = kill(member, Signal::SIGKILL);
        }
    }

    fn members(&self) -> impl Iterator<Item = &Process> {
        self.system.iter().flat_map(move |system| {
            system.processes().values().filter(move |&process| {
                iter::successors(Some(process), |child| system.process(child.parent()?))
                    .any(|ancestor| getpgid(Some(pid_of(ancestor))) == Ok(self.leader))
            })
        })
    }
}

/// Resident memory, in which a page that n processes share counts as 1/n of a page.
fn share_of_memory(member: &Process) -> Option<u64> {
    // A parent waits in this state after `vfork`, while its child reports the very same memory.
    if member.status() == ProcessStatus::UninterruptibleDiskSleep {
        return None;
    }
    let totals = fs::read_to_string(format!("/proc/{}/smaps_rollup", member.pid())).ok()?;
    let kib = totals.split_whitespace().skip_while(|&word| word != "Pss:").nth(1)?;
    Some(kib.parse::<u64>().ok()? * 1024)
}

/// Threads count too: a solution often starts one for its stack, and sleeps until it ends.
fn any_is_awake(members: &[&Process]) -> bool {
    let wanted = ProcessRefreshKind::nothing().with_tasks();
    let (mut view, members) = (System::new(), members.iter().map(|m| m.pid()).collect_vec());
    view.refresh_processes_specifics(ProcessesToUpdate::Some(&members), false, wanted);
    let threads = view.processes().values().filter_map(Process::tasks).flatten();
    let threads = threads.copied().collect_vec();
    view.refresh_processes_specifics(ProcessesToUpdate::Some(&threads), false, wanted);
    let awake = [ProcessStatus::Run, ProcessStatus::UninterruptibleDiskSleep];
    view.processes().values().any(|thread| awake.contains(&thread.status()))
}

fn pid_of(process: &Process) -> Pid {
    Pid::from_raw(process.pid().as_u32() as i32)
}
