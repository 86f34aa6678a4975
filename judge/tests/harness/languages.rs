//! Each language is built as the problem's own judge builds it, on old compilers and new.

use crate::{can_compile, is_installed, Desk, Outcome, SAMPLE};
use std::fs;

fn judge_source(settings: &str, arguments: &str, name: &str, source: &str) -> Option<Outcome> {
    let line = format!("{settings} \"$ROOT/run_tests.sh\" {arguments} --solution '{name}'");
    can_compile(name).then(|| Desk::new().write(name, source).shell(&line))
}

#[track_caller]
fn expect(settings: &str, name: &str, source: &str, status: i32, phrases: &[&str]) {
    judge_source(settings, SAMPLE, name, source).map(|outcome| outcome.expect(status, phrases));
}

#[test]
fn four_languages_are_known_by_their_endings_in_any_case() {
    let c = "#include <stdio.h>\n#ifdef ONLINE_JUDGE\nint main(void) { puts(\"14\"); }\n#endif";
    let rust = "fn main() { let gen = 14; println!(\"{gen}\"); }";
    for (name, source) in [("a b.c", c), ("a b.cpp", c), ("a b.rs", rust), ("a b.py", "print(14)")]
    {
        expect("", name, source, 0, &["1 passed"]);
    }
    // On a Windows disk, every file is executable.
    for (name, source) in [("MINE.CPP", c), ("mine.c++", c), ("MINE.PY", "print(14)")] {
        expect(&format!("chmod +x {name};"), name, source, 0, &["1 passed"]);
    }
}

#[test]
fn rustc_gets_no_online_judge_cfg() {
    let source = "fn main() {
        #[cfg(not(ONLINE_JUDGE))] std::fs::read_to_string(\"in.txt\").unwrap();
        println!(\"14\");
    }";
    expect("", "a.rs", source, 1, &["RE "]);
}

#[test]
fn each_problem_has_its_judges_environment() {
    for (problem, value) in
        [("acwing178", "1"), ("acwing190", "luogu"), ("library_checker", "none")]
    {
        let desk = Desk::new();
        desk.plant("echo ${ONLINE_JUDGE-none}").write_case("data/a", "", value);
        let line = format!("\"$ROOT/run_tests.sh\" {problem} --testdata data --solution 'my try'");
        desk.shell(&format!("ONLINE_JUDGE=mine {line}")).expect(0, &["1 passed"]);
    }
}

#[test]
#[cfg(target_arch = "x86_64")]
fn only_library_checker_builds_cpp_for_this_processor() {
    let source = "#include <cstdio>\n#include <immintrin.h>
        int main(int n, char **) {
            __m256i sum = _mm256_add_epi32(_mm256_set1_epi32(n), _mm256_set1_epi32(4));
            printf(\"%d 5 6 -1 -1\", _mm256_extract_epi32(sum, 0));
        }";
    if is_x86_feature_detected!("avx2") {
        judge_source("", "library_checker sample", "a.cpp", source).map(|o| o.expect(0, &["AC "]));
        expect("", "a.cpp", source, 1, &["CE "]);
    }
}

#[test]
fn old_c_compiles_where_the_compiler_defaults_to_c23() {
    let source =
        "#include <stdio.h>\ntypedef int bool;\nmain() { bool b = 14; printf(\"%d\", b); }";
    let desk = Desk::new();
    // GCC 15 acts like this.
    let strict = "cc -Werror=implicit-int $([[ $* == *-std=* ]] || echo -Dbool=_Bool) \"$@\"";
    if can_compile("a.c") {
        let line = format!("CC='./my try' \"$ROOT/run_tests.sh\" {SAMPLE} --solution a.c");
        desk.plant(strict).write("a.c", source).shell(&line).expect(0, &["AC "]);
    }
}

#[test]
fn clang_allows_narrowing_in_braces() {
    let source = "#include <cstdio>
        int main() { long long n = 14; auto m = n; int a[] = {m}; printf(\"%d\", [&] { return *a; }()); }";
    if is_installed("clang++") {
        expect("CXX=clang++", "a.cpp", source, 0, &["AC "]);
    }
}

#[test]
fn an_unknown_name_is_ce_whatever_it_says() {
    expect("", "a.cpp", "int main() { return Killed; }", 1, &["CE "]);
    let desk = Desk::new();
    desk.write("a.c", "").plant(
        "[[ $* != *main.c* || ! -s main.c ]] || echo 'cc: fatal error: Killed signal terminated program cc1'
        [[ $1 == --version || ${PWD##*/} == empty ]]",
    );
    let line = format!("echo x >a.c; CC='./my try' \"$ROOT/run_tests.sh\" {SAMPLE} --solution a.c");
    desk.shell(&line).expect(2, &["not because of the solution"]);
}

#[test]
fn a_sanitizer_report_shows_its_kind_and_line() {
    let source = "#include <vector>
        int at(std::vector<int> &v, int i) {
            return v[i];
        }
        int main(int n, char **) { std::vector<int> v(4); return at(v, n + 3); }";
    let phrases = ["RE ", "heap-buffer-overflow", "main.cpp:3"];
    expect("CXXFLAGS=-fsanitize=address", "a.cpp", source, 1, &phrases);
    let source = "#include <stdio.h>
        int main(int n, char **v) { volatile int x = 2147483647; x += n; puts(\"14\"); }";
    expect(
        "CFLAGS=-fsanitize=undefined",
        "a.c",
        source,
        1,
        &["RE ", "main.c:2", "integer overflow"],
    );
}

#[test]
fn rust_may_use_proconio_and_its_attributes() {
    let source =
        "#[proconio::fastout] fn main() { proconio::input!(n: u8); println!(\"{}\", 7 * n); }";
    expect("", "a.rs", source, 0, &["AC ", "a judge without crates will reject it"]);
}

#[test]
fn cpp_is_judged_in_a_standard_that_accepts_it() {
    for (code, standard) in [
        ("int next[9]; int main() { cout << 14 + next[0]; }", "C++98"),
        ("struct data { int x; }; data d; int main() { cout << 14 + d.x; }", "C++14"),
        ("int main() { char line[99]; gets(line); cout << 14; }", "C++11"),
        ("int main() { cout << 14 + set<int>().contains(1); }", "C++20"),
        ("int main() { cout << 13 + string(\"a\").contains('a'); }", "C++23"),
        ("int f(int nullptr) { return nullptr; } int main() { cout << f(14); }", "C++98"),
        (
            "int f() noexcept; struct S { friend consteval int g(); }; int main() { cout << 14; }",
            "C++20",
        ),
    ] {
        let includes = "#include <cstdio>\n#include <iostream>\n#include <set>\n#include <string>";
        let source = format!("{includes}\nusing namespace std;\n{code}");
        expect("", "a.cpp", &source, 0, &[&format!("it is judged as {standard}")]);
    }
}

#[test]
fn a_plain_syntax_error_is_compiled_in_one_standard() {
    let desk = Desk::new();
    desk.plant("echo \"$*\" >>\"$DESK/calls\"; exec c++ \"$@\"");
    desk.write("a.cpp", "int main() { int a = 1 return a; }");
    if can_compile("a.cpp") {
        let line = format!("CXX='./my try' \"$ROOT/run_tests.sh\" {SAMPLE} --solution a.cpp");
        desk.shell(&line).expect(1, &["CE "]);
        let calls = fs::read_to_string(desk.path("calls")).unwrap();
        assert_eq!(calls.matches("-std=").count(), calls.matches("-std=gnu++17").count());
    }
}

#[test]
fn the_users_flags_count() {
    let source = "#include <stdio.h>\nint main(void) { printf(\"%d\", ANSWER); }";
    for (name, compiler, flags) in [("a.c", "CC='cc", "CFLAGS"), ("a.cpp", "CXX='c++", "CXXFLAGS")]
    {
        expect(&format!("{flags}='-DANSWER=14 -O0'"), name, source, 0, &["AC "]);
        expect(&format!("{flags}=-DANSWER=15"), name, source, 1, &["WA "]);
        expect(&format!("{compiler} -DANSWER=14'"), name, source, 0, &["AC "]);
        expect(
            &format!("{flags}=-fno-such-flag"),
            name,
            source,
            2,
            &["not because of the solution"],
        );
    }
    expect("CXXFLAGS=-DANSWER=14 CXX=false", "a.cpp", source, 2, &["not a working compiler"]);
    expect("CXXFLAGS=-std=c++98", "a.cpp", "constexpr int a = 1; int main() {}", 1, &["CE "]);
}

#[test]
fn ce_shows_the_compilers_message_with_its_chinese() {
    for (name, comment) in [("a.rs", "//"), ("a.c", "//"), ("a.cpp", "//"), ("a.py", "#")] {
        let source = format!("oops ( {comment} 八数码");
        expect("", name, &source, 1, &["CE ", "oops", "八数码", "0 passed, 1 failed"]);
    }
}

#[test]
fn a_missing_return_is_explained_once_and_not_as_rust() {
    let source = "#include <cstdio>\nint f() { std::puts(\"14\"); }\nint main() { f(); }";
    if can_compile("a.cpp") {
        let outcome =
            Desk::new().write("a.cpp", source).run("acwing178 sample self_loop --solution a.cpp");
        let text = outcome.expect(1, &["-Wreturn-type", "Traps in ", "acwing178/README.md"]).text;
        assert_eq!((text.matches("warned").count(), text.matches("Traps").count()), (1, 1));
    }
    let text = Desk::new().judge("kill -ABRT $$", SAMPLE).expect(1, &["missing `return`"]).text;
    assert!(!text.contains("Rust"), "{text}");
}
