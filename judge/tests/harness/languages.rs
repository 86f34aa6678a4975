//! Each language is built as the problem's own judge builds it, on old compilers and new.

use crate::{can_compile, is_installed, Desk, Outcome, SAMPLE};

pub fn judge_source(settings: &str, arguments: &str, name: &str, source: &str) -> Option<Outcome> {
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
fn luogu_and_library_checker_build_for_this_processor() {
    let source = "#include <stdio.h>\n#include <immintrin.h>
        int main(int n, char **v) {
            __m256i sum = _mm256_add_epi32(_mm256_set1_epi32(n), _mm256_set1_epi32(FIRST - 1));
            printf(\"%d REST\", _mm256_extract_epi32(sum, 0));
        }";
    let printing = |first, rest| source.replace("FIRST", first).replace("REST", rest);
    if is_x86_feature_detected!("avx2") {
        for (case, name, source) in [
            ("library_checker sample", "a.cpp", printing("5", "5 6 -1 -1")),
            ("acwing190 sample", "a.cpp", printing("3", "")),
            ("codevs1225 sample", "a.c", printing("4", "")),
        ] {
            judge_source("", case, name, &source).map(|outcome| outcome.expect(0, &["AC "]));
        }
        expect("", "a.cpp", &printing("14", ""), 1, &["CE "]);
    }
}

#[test]
fn other_processors_get_no_march_flag() {
    let desk = Desk::new();
    desk.plant("echo arm64").shell("mv 'my try' \"$PLAIN/uname\"").expect(0, &[]);
    // Apple's clang 14 acts like this.
    desk.plant("[[ $* != *-march=native* ]] && exec c++ \"$@\"");
    desk.write("a.cpp", "#include <cstdio>\nint main() { puts(\"5 5 6 -1 -1\"); }");
    if can_compile("a.cpp") {
        let run = "\"$ROOT/run_tests.sh\" library_checker sample --solution a.cpp";
        desk.shell(&format!("PATH=$PLAIN:$PATH CXX='./my try' {run}")).expect(0, &["AC "]);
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
fn rust_may_use_proconio_and_its_attributes() {
    let source =
        "#[proconio::fastout] fn main() { proconio::input!(n: u8); println!(\"{}\", 7 * n); }";
    expect("", "a.rs", source, 0, &["AC ", "a judge without crates will reject it"]);
}

#[test]
fn rust_may_use_crates_however_the_users_cargo_is_set() {
    let source = "fn main() { proconio::input!(n: u8); println!(\"{}\", 7 * n); }";
    for setting in [
        "CARGO_PROFILE_RELEASE_PANIC=abort",
        "CARGO_PROFILE_RELEASE_LTO=true",
        "RUSTFLAGS=-Cpanic=abort",
    ] {
        expect(setting, "a.rs", source, 0, &["AC "]);
    }
}

/// What a library declares in each standard differs, so the older programs lean on the language.
#[test]
fn cpp_is_judged_in_a_standard_that_accepts_it() {
    for (header, code, answer, standard) in [
        ("cstddef", "int f(int constexpr) { return constexpr; }", "f(14)", "C++98"),
        // Only C++11 takes such a function to be `const`.
        (
            "cstddef",
            "struct S { constexpr int f() { return 14; } }; const S s{};",
            "s.f()",
            "C++11",
        ),
        // With GCC, the first error in each of the next two looks like a missing bracket.
        (
            "cstddef",
            "typedef char byte; struct S { int n; S(byte b) : n(b) {} };",
            "S(14).n",
            "C++14",
        ),
        (
            "span",
            "struct S { int n; S(span<int> s) : n(s.size()) {} }; int a[14];",
            "S(a).n",
            "C++20",
        ),
        ("cstddef", "consteval int f() { return 14; }", "f()", "C++20"),
        ("string", "", "13 + string(\"a\").contains('a')", "C++23"),
    ] {
        let source = format!(
            "#include <cstdio>\n#include <{header}>\nusing namespace std;\n{code}
            int main() {{ printf(\"%d\", {answer}); }}"
        );
        expect("", "a.cpp", &source, 0, &[&format!("it is judged as {standard}")]);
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
