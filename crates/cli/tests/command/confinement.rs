//! Each guard, with a small program that tries it on what the test has set up.

#![cfg(target_os = "linux")]

use crate::marking::class;
use crate::run::{Folder, finish};
use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::UnixListener;
use std::process::Command;

const HEADERS: [&str; 13] = [
    "stdio.h",
    "stdlib.h",
    "string.h",
    "unistd.h",
    "fcntl.h",
    "signal.h",
    "pthread.h",
    "sys/stat.h",
    "sys/socket.h",
    "sys/un.h",
    "netinet/in.h",
    "arpa/inet.h",
    "sys/wait.h",
];

fn program(body: &str) -> String {
    let includes = HEADERS.map(|name| format!("#include <{name}>\n")).concat();
    format!(
        "{includes}void *idle(void *it) {{ for (;;) pause(); }}\nint main(void) {{\n{body}\n}}\n"
    )
}

/// The gradebook for one such program.
fn marked(folder: &Folder, body: &str, flags: &str) -> String {
    folder.write("class/a.c", program(body));
    let mut command =
        folder.command(&format!("mark class --format pta --max-k 1 --verdict-only {flags}"));
    finish(command.env("TEACHERS_TOKEN", "hidden"), "").success()
}

/// Whether each of these C expressions is true for the program.
fn succeeds(folder: &Folder, attempts: &[String], flags: &str) -> Vec<bool> {
    let bits = attempts
        .iter()
        .zip(0..)
        .map(|(attempt, bit)| format!("if ({attempt}) code |= 1 << {bit};\n"));
    let sheet = marked(
        folder,
        &format!("int code = 128;\n{}return code;", bits.collect::<String>()),
        flags,
    );
    let code: u32 = sheet.split("exit code ").nth(1).expect(&sheet)[..3].parse().unwrap();
    (0..attempts.len()).map(|bit| code >> bit & 1 == 1).collect()
}

#[track_caller]
fn assert_only_confinement_stops(folder: &Folder, attempts: &[String]) {
    assert_eq!(succeeds(folder, attempts, ""), vec![false; attempts.len()]);
    assert_eq!(succeeds(folder, attempts, "--unconfined"), vec![true; attempts.len()]);
}

#[test]
fn it_reads_and_changes_nothing_of_the_teachers() {
    let folder = class(&[("other.txt", "another student's")]);
    folder.write("notes", "the teacher's");
    let [notes, other, new] = ["notes", "class/other.txt", "new"].map(|name| folder.path(name));
    let attempts = [
        format!("fopen({notes:?}, \"r\")"),
        format!("fopen({other:?}, \"r\")"),
        format!("fopen({new:?}, \"w\")"),
        format!("fopen({notes:?}, \"a\")"),
        format!("truncate({notes:?}, 1) == 0"),
        format!("chmod({notes:?}, 0777) == 0"),
        "getenv(\"TEACHERS_TOKEN\")".into(),
    ];
    assert_eq!(succeeds(&folder, &attempts, ""), [false; 7]);
    assert!(folder.read("notes") == "the teacher's" && !new.exists());
    assert_ne!(notes.metadata().unwrap().permissions().mode() & 0o777, 0o777);
    assert_eq!(succeeds(&folder, &attempts, "--unconfined"), [true; 7]);
    assert_eq!(succeeds(&folder, &["fopen(\"own\", \"w\")".into()], ""), [true]);
}

#[test]
fn neither_the_compiler_nor_a_link_shows_another_file() {
    let folder = class(&[("a.c", "")]);
    folder.write("notes.h", "the_teachers_secret");
    symlink(folder.path("notes.h"), folder.path("class/b.c")).unwrap();
    let include = format!("#include {:?}", folder.path("notes.h"));
    assert!(!marked(&folder, &include, "").contains("the_teachers_secret"));
    assert!(marked(&folder, &include, "--unconfined").contains("the_teachers_secret"));
}

#[test]
fn it_reaches_no_server_and_no_other_process() {
    let folder = class(&[("a.c", "")]);
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let _local = UnixListener::bind(folder.path("socket")).unwrap();
    let mut bystander = Command::new("sleep").arg("300").spawn().unwrap();
    let connect = |kind, port: u16| {
        let address =
            format!("&(struct sockaddr_in){{AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}}}");
        format!("connect(socket(AF_INET, {kind}, 0), (void *){address}, 16) == 0")
    };
    let local = format!("&(struct sockaddr_un){{AF_UNIX, {:?}}}", folder.path("socket"));
    let attempts = [
        connect("SOCK_STREAM", tcp.local_addr().unwrap().port()),
        connect("SOCK_DGRAM", udp.local_addr().unwrap().port()),
        format!("connect(socket(AF_UNIX, SOCK_STREAM, 0), (void *){local}, 110) == 0"),
        "socketpair(AF_UNIX, SOCK_DGRAM, 0, (int[2]){0}) == 0".into(),
        format!("kill({}, 0) == 0", bystander.id()),
        format!("fopen(\"/proc/{}/environ\", \"r\")", bystander.id()),
        "system(\"true\") == 0".into(),
    ];
    assert_only_confinement_stops(&folder, &attempts);
    bystander.kill().unwrap();
    bystander.wait().unwrap();
}

#[test]
fn memory_threads_and_disk_have_caps() {
    let folder = class(&[("a.c", "")]);
    let first_only = "int row, col;\nscanf(\"%d %d\", &row, &col);\nif (row + col > 2) return 1;";
    for (greed, words) in [
        ("for (int i = 0; i < 40; i++) memset(malloc(1 << 26), 1, 1 << 26);", "2 GB of memory"),
        (
            "pthread_t it;\nfor (int i = 0; i < 200; i++) pthread_create(&it, 0, idle, 0);",
            "128 processes",
        ),
        (
            "for (int i = 0; i < 3; i++) ftruncate(creat((char[]){'a' + i, 0}, 0600), 100 << 20);",
            "256 MB",
        ),
    ] {
        // On a virtual machine, touching fresh memory can take more than the usual time limit.
        let body = format!("{first_only}\n{greed}\nsleep(60);");
        let sheet = marked(&folder, &body, "--time-limit 600");
        assert!(sheet.contains(words), "{sheet}");
    }
}

/// A compiler and the search's build may start processes, so a compiler of our own tries to leave one.
#[test]
fn no_process_is_left_even_by_one_that_calls_setsid() {
    let folder = class(&[("a.c", "int main() {}")]);
    let body = "if (fork() == 0) {\nsetsid();\nclose(1);\nclose(2);\nalarm(20);\npause();\n}\nusleep(100000);\nreturn 1;";
    folder.write("gcc.c", program(body));
    fs::create_dir(folder.path("bin")).unwrap();
    assert!(folder.command_of("cc".as_ref(), "gcc.c -o bin/gcc").status().unwrap().success());
    let left_after = |line: &str| {
        assert!(
            finish(folder.command(line).env("PATH", folder.path("bin")), "")
                .stderr
                .contains("fails even on")
        );
        let is_ours = |entry: &fs::DirEntry| {
            entry.path().join("exe").read_link().is_ok_and(|it| it == folder.path("bin/gcc"))
        };
        fs::read_dir("/proc")
            .unwrap()
            .flatten()
            .filter(is_ours)
            .map(|entry| entry.file_name())
            .collect::<Vec<_>>()
    };
    assert_eq!(left_after("mark class").len(), 0);
    let left = left_after("mark class --unconfined");
    assert!(!left.is_empty());
    Command::new("sh").args(["-c", "kill \"$@\"", "sh"]).args(left).status().unwrap();
}

#[test]
fn where_the_system_cannot_confine_it_refuses_and_names_both_ways_on() {
    let folder = class(&[("a.c", "")]);
    // Runs the command as on a kernel that has no Landlock.
    folder.write("old.c", include_str!("programs/no_landlock.c"));
    assert!(folder.command_of("cc".as_ref(), "old.c -o old").status().unwrap().success());
    let on_old = |line: &str| {
        finish(
            &mut folder.command_of(&folder.path("old"), &format!("{} {line}", crate::run::TROMINO)),
            "",
        )
    };
    let refused = on_old("mark class --out marks.csv");
    ["mark.html", "--unconfined"].iter().for_each(|way| refused.is_refused_with(way));
    assert!(!folder.path("marks.csv").exists());
    assert!(on_old("mark class --unconfined").success().contains("a.c,unreadable"));
}
