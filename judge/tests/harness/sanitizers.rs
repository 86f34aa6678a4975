//! A sanitizer's findings are the solution's, and its habits are not.

use crate::languages::judge_source;
use crate::{can_compile, Desk, SAMPLE};

const SANITIZE: &str = "-fsanitize=address,undefined";

#[track_caller]
fn expect(name: &str, source: &str, options: &str, status: i32, phrases: &[&str]) {
    let flags = format!("CFLAGS={SANITIZE} CXXFLAGS={SANITIZE}");
    if let Some(outcome) = judge_source(&flags, &format!("{SAMPLE} {options}"), name, source) {
        let outcome = outcome.expect(status, phrases);
        assert_eq!(outcome.text.matches("limits are wider").count(), 1, "{}", outcome.text);
    }
}

#[test]
fn a_report_shows_its_kind_and_line() {
    let source = "#include <vector>
        int at(std::vector<int> &v, int i) {
            return v[i];
        }
        int main(int n, char **) { std::vector<int> v(4); return at(v, n + 3); }";
    expect("a.cpp", source, "", 1, &["RE ", "heap-buffer-overflow", "main.cpp:3"]);
    let source = "#include <stdio.h>
        int main(int n, char **v) { volatile int x = 2147483647; x += n; puts(\"14\"); }";
    expect("a.c", source, "", 1, &["RE ", "main.c:2", "integer overflow"]);
}

#[test]
fn a_frame_with_no_folder_is_kept() {
    let report = "==7==ERROR: AddressSanitizer: global-buffer-overflow
        #0 0x1000 in add(int, int) main.cpp:54
        #1 0x2000 in domain.find() other.cpp:9
        #2 0x3000 in start+0x8b8 (dyld:arm64e+0x5f24)";
    let desk = Desk::new();
    let outcome = desk.write("report", report).judge("cat \"$DESK/report\" >&2; exit 1", SAMPLE);
    let text = outcome.expect(1, &["global-buffer-overflow", "#0 main.cpp:54"]).text;
    assert!(!text.contains("#1") && !text.contains("#2"), "{text}");
}

#[test]
fn a_leak_is_no_fault_whoever_built_the_program() {
    let source = "#include <cstdio>\nint *volatile latest;
        int main() { for (int i = 0; i < 9; i++) latest = new int(14); printf(\"%d\", *latest); }";
    expect("a.cpp", source, "", 0, &["AC "]);
    if can_compile("a.cpp") {
        let desk = Desk::new();
        desk.write("a.cpp", source).shell(&format!("c++ {SANITIZE} a.cpp -o mine")).expect(0, &[]);
        desk.run(&format!("{SAMPLE} --solution mine")).expect(0, &["AC ", "limits are wider"]);
    }
}

/// Without a sanitizer, each of these fits in 64 MiB.
#[test]
fn its_memory_is_not_the_solutions() {
    for body in [
        "for (int i = 0; i < 1500000; i++) latest = malloc(24);",
        "for (int i = 0; i < 3000000; i++) free(latest = malloc(24));",
        "down(700000);",
    ] {
        let source = format!(
            "#include <stdio.h>\n#include <stdlib.h>\nvoid *volatile latest;
            void down(int n) {{ int a, b; latest = &a; if (n) down(n - 1); latest = &b; }}
            int main(void) {{ {body} puts(\"14\"); }}"
        );
        expect("a.c", &source, "--time-limit 9", 0, &["AC "]);
    }
}

#[test]
fn its_time_is_allowed_for_but_has_an_end() {
    let source = "int main(void) { for (volatile int on = 1; on;) {} }";
    expect("a.c", source, "--time-limit 0.01", 1, &["TLE", "over 0.2 s"]);
}

#[test]
fn a_fault_is_re_however_much_memory_is_in_use() {
    let large = "#include <vector>
        int main(int one, char **) {
            std::vector<int> cells(15000000, 1);
            return cells[cells.size() - 1 + one];
        }";
    expect("a.cpp", large, "", 1, &["RE ", "the sanitizer found a fault", "main.cpp:4"]);
    let endless = "void *volatile latest;
        void down(void) { char frame[9999]; latest = frame; down(); latest = 0; }
        int main(void) { down(); }";
    expect("a.c", endless, "--time-limit 9", 1, &["RE ", "stack-overflow"]);
}
