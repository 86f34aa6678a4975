//! `run_tests.sh` and `benchmark.sh`, run as a user would, on planted solutions and cases.

mod building;
mod docs;
mod hints;
mod languages;
mod machine;
mod misuse;
mod new_problem;
mod own_files;
mod sanitizers;
mod solutions;
mod stress;
mod textbooks;
mod verdicts;

use nix::unistd::Pid;
use signal_hook::{consts::SIGINT, flag};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::Duration;
use std::{fs, thread};
use tempfile::TempDir;

/// Its answer is 14.
const SAMPLE: &str = "acwing178 sample";

/// Only Rust is required to run these tests. `.ci/run` installs the other languages.
fn can_compile(name: &str) -> bool {
    is_installed(match name.to_lowercase().rsplit('.').next() {
        Some("c") => "cc",
        Some("cpp" | "c++") => "c++",
        Some("py") => "python3",
        _ => "rustc",
    })
}

fn is_installed(tool: &str) -> bool {
    let is_installed = Command::new(tool).arg("--version").output().is_ok();
    if !is_installed {
        eprintln!("not tested: there is no {tool}");
    }
    is_installed
}

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

/// The folders of the workspace's crates.
fn members() -> Vec<String> {
    let manifest: toml::Table =
        fs::read_to_string(root().join("Cargo.toml")).unwrap().parse().unwrap();
    manifest["workspace"]["members"].clone().try_into().unwrap()
}

struct Desk {
    /// The working directory, which has an awkward name. Commands know it as `$DESK`.
    folder: TempDir,
    /// `$PLAIN`, for paths that cannot be quoted, as in `CFLAGS`.
    plain: TempDir,
}

impl Desk {
    fn new() -> Desk {
        Desk {
            folder: TempDir::with_prefix("my 'desk' $x ").unwrap(),
            plain: TempDir::new().unwrap(),
        }
    }

    /// A checkout that has a `target/` of its own, for commands that write there. Its sources are
    /// links, and Cargo goes on using its usual folder, so nothing is built again.
    fn checkout() -> Desk {
        let desk = Desk::new();
        let copy = format!(
            r#"cp -R "$ROOT"/{{run_tests.sh,harness}} . && mkdir -p target/harness &&
            for name in Cargo.toml Cargo.lock testdata {}; do ln -s "$ROOT/$name" .; done &&
            cp "$JUDGE" target/harness/judge"#,
            members().join(" ")
        );
        desk.shell(&copy).expect(0, &[]);
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, text: &str) -> &Desk {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
        self
    }

    fn write_case(&self, name: &str, input: &str, expected: &str) -> &Desk {
        self.write(&format!("{name}.in"), input).write(&format!("{name}.out"), expected)
    }

    /// Plants an executable named `my try`. A child writes it: a file that this process holds open
    /// while another test forks is "busy", and cannot be run.
    fn plant(&self, script: &str) -> &Desk {
        self.write("script", &format!("#!/usr/bin/env bash\n{script}\n"));
        self.shell("cp script 'my try'").expect(0, &[]);
        fs::set_permissions(self.path("my try"), fs::Permissions::from_mode(0o755)).unwrap();
        self
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new("bash");
        command.args(["-c", line]).current_dir(self.folder.path()).env("ROOT", root());
        command.env("DESK", self.folder.path()).env("PLAIN", self.plain.path());
        command.env("JUDGE", env!("CARGO_BIN_EXE_judge"));
        command.env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap());
        // The user's own choice of compilers is not what these tests are about.
        for name in ["CC", "CXX", "CFLAGS", "CXXFLAGS", "ASAN_OPTIONS", "LSAN_OPTIONS"] {
            command.env_remove(name);
        }
        command
    }

    fn shell(&self, line: &str) -> Outcome {
        let output = self.command(line).output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        Outcome { status: output.status.code(), text }
    }

    fn run(&self, arguments: &str) -> Outcome {
        self.shell(&format!("{} {arguments}", self.harness()))
    }

    fn harness(&self) -> &str {
        match self.path("run_tests.sh").exists() {
            true => "./run_tests.sh",
            false => "\"$ROOT/run_tests.sh\"",
        }
    }

    /// Starts `run_tests.sh` as a job of its own, and waits until the file `sign` appears.
    fn start(&self, arguments: &str, sign: &str) -> (Child, Pid) {
        // A background job ignores SIGINT, and so would the harness. A handler is not inherited.
        flag::register_conditional_default(SIGINT, Arc::new(true.into())).unwrap();
        let line = format!("TMPDIR=$DESK exec {} {arguments}", self.harness());
        let mut harness =
            self.command(&line).process_group(0).stdout(Stdio::null()).spawn().unwrap();
        while !self.path(sign).exists() && harness.try_wait().unwrap().is_none() {
            thread::sleep(Duration::from_millis(20));
        }
        let job = Pid::from_raw(harness.id() as i32);
        (harness, job)
    }

    /// Judges a planted shell script.
    fn judge(&self, script: &str, arguments: &str) -> Outcome {
        self.plant(script).run(&format!("{arguments} --solution 'my try'"))
    }
}

struct Outcome {
    status: Option<i32>,
    text: String,
}

impl Outcome {
    #[track_caller]
    fn expect(self, status: i32, phrases: &[&str]) -> Outcome {
        assert_eq!(self.status, Some(status), "{}", self.text);
        for phrase in phrases {
            assert!(self.text.contains(phrase), "no {phrase:?} in:\n{}", self.text);
        }
        assert!(!self.text.contains('\x1b'), "a raw escape in {:?}", self.text);
        self
    }

    /// The rest of the line that holds `label`.
    fn after(&self, label: &str) -> &str {
        self.text.lines().find_map(|line| line.split_once(label)).expect(label).1
    }
}
