//! The system calls that Landlock does not guard.

use seccompiler::SeccompCmpArgLen::Dword;
use seccompiler::SeccompCmpOp::{self, Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCondition, SeccompFilter, SeccompRule, sock_filter,
};
use std::collections::BTreeMap;
use std::error::Error;

/// `libc` does not name these on every system: `fchmodat2`, `setxattrat`, `removexattrat` and `file_setattr`.
const NEWER_CHANGES: [i64; 4] = [452, 463, 466, 469];
/// x86-64 has each call a second time, with this bit set.
const X32: u32 = 0x4000_0000;

const NETWORK: [i64; 4] =
    [libc::SYS_socket, libc::SYS_connect, libc::SYS_bind, libc::SYS_io_uring_setup];
/// With these it would leave the group that is killed at the end.
const ESCAPES: [i64; 4] = [libc::SYS_setsid, libc::SYS_setpgid, libc::SYS_unshare, libc::SYS_setns];
/// These change a file's owner, rights, times or attributes.
const CHANGES: [i64; 12] = [
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    libc::SYS_fallocate,
    libc::SYS_fchmod,
];
#[cfg(target_arch = "x86_64")]
const OLDER_CHANGES: [i64; 6] = [
    libc::SYS_chmod,
    libc::SYS_chown,
    libc::SYS_lchown,
    libc::SYS_utime,
    libc::SYS_utimes,
    libc::SYS_futimesat,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_CHANGES: [i64; 0] = [];
/// These reach other processes, or keep memory that is no process's.
const SHARED: [i64; 21] = [
    libc::SYS_tkill,
    libc::SYS_rt_sigqueueinfo,
    libc::SYS_rt_tgsigqueueinfo,
    libc::SYS_pidfd_open,
    libc::SYS_ptrace,
    libc::SYS_setpriority,
    libc::SYS_ioprio_set,
    libc::SYS_sched_setscheduler,
    libc::SYS_sched_setattr,
    libc::SYS_sched_setaffinity,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_msgget,
    libc::SYS_semget,
    libc::SYS_mq_open,
    libc::SYS_memfd_create,
    libc::SYS_add_key,
    libc::SYS_keyctl,
    libc::SYS_request_key,
    libc::SYS_pidfd_send_signal,
];

type Rules = BTreeMap<i64, Vec<SeccompRule>>;

fn when(argument: u8, test: SeccompCmpOp, value: u64) -> Result<Vec<SeccompRule>, Box<dyn Error>> {
    Ok(vec![SeccompRule::new(vec![SeccompCondition::new(argument, Dword, test, value)?])?])
}

pub(super) fn refuse(may_start_others: bool) -> Result<(), Box<dyn Error>> {
    let always =
        [&NETWORK[..], &ESCAPES, &CHANGES, &OLDER_CHANGES, &NEWER_CHANGES, &SHARED].concat();
    let mut rules: Rules = always.into_iter().map(|call| (call, Vec::new())).collect();
    // Java opens no file without a pair of streams. Those, unlike datagrams, reach only each other.
    rules.insert(libc::SYS_socketpair, when(1, Ne, libc::SOCK_STREAM as u64)?);
    let own = u64::from(std::process::id());
    rules.insert(libc::SYS_kill, when(0, Ne, own)?);
    rules.insert(libc::SYS_tgkill, when(0, Ne, own)?);
    rules.insert(libc::SYS_prlimit64, when(0, Ne, 0)?);
    rules.insert(libc::SYS_prctl, when(0, Eq, libc::PR_SET_PDEATHSIG as u64)?);
    // Its flags cannot be seen. The C library then uses `clone`.
    rules.insert(libc::SYS_clone3, Vec::new());
    if !may_start_others {
        rules.insert(libc::SYS_clone, when(0, MaskedEq(libc::CLONE_THREAD as u64), 0)?);
        #[cfg(target_arch = "x86_64")]
        rules.extend([libc::SYS_fork, libc::SYS_vfork].map(|call| (call, Vec::new())));
    }
    // Libraries are ready for a call that is not there.
    let absent = SeccompAction::Errno(libc::ENOSYS as u32);
    let filter = SeccompFilter::new(
        rules,
        SeccompAction::Allow,
        absent.clone(),
        std::env::consts::ARCH.try_into()?,
    )?;
    Ok(seccompiler::apply_filter(&[for_x32(absent), filter.try_into()?].concat())?)
}

/// One test for all such calls. The kernel compiles the filter for each run, so its length counts.
fn for_x32(action: SeccompAction) -> BpfProgram {
    let step = |code: u32, k, jf| sock_filter { code: code as u16, jt: 0, jf, k };
    let load_the_number = step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0);
    let skip_if_lower = step(libc::BPF_JMP | libc::BPF_JGE | libc::BPF_K, X32, 1);
    vec![load_the_number, skip_if_lower, step(libc::BPF_RET | libc::BPF_K, action.into(), 0)]
}
