# How a judge builds each language. A build_LANGUAGE function makes `main` in the current folder.

compiler=()

# Sets `compiler` and `flags`, both arrays, and `version`.
choose_compiler() {
  local previous=${compiler[*]}
  flags=()
  case $1 in
    c) split_command "${CC:-cc}" "$CFLAGS" ;;
    cpp) split_command "${CXX:-c++}" "$CXXFLAGS" ;;
    # A version manager's `python3` is a slow script, which would count as the solution's time.
    python) require_tool python3 && compiler=("$(python3 -c 'import sys; print(sys.executable)')") ;;
    *) compiler=(rustc) ;;
  esac
  require_tool "${compiler[0]}"
  compiler[0]=$(absolute "$(type -P "${compiler[0]}")")
  [[ ${compiler[*]} != "$previous" ]] || return 0
  version=$(cd "$scratch" && "${compiler[@]}" --version 2>&1) ||
    die "$(quoted "${compiler[@]}") is not a working compiler"
}

# `ccache g++ -O0` is the command `ccache g++` and a flag. The user's flags follow ours, and so win.
split_command() {
  local command=${1%% -*}
  if [[ -f $command ]]; then compiler=("$command"); else read -ra compiler < <(echo "$command"); fi
  read -ra flags < <(echo "${1#"$command"} $2")
}

# Builds a copy of the source in an empty folder, as on a judge. Takes a language, a file and a name.
compile_alone() {
  local work status
  choose_compiler "$1"
  { work=$(mktemp -d "$scratch/build.XXXXXX") && cat <"$2" >"$work/$3"; } || die "cannot write to the temporary folder"
  program=$work/main compiler_log=$work/main.log
  pushd "$work" >/dev/null || exit 2
  "build_$1"
  status=$?
  ((status == 0)) || require_sound_compiler "$status" "$@"
  popd >/dev/null || exit 2
  ((status == 0))
}

# A failure is the source's only if the compiler ended normally, and can build an empty program.
require_sound_compiler() {
  "$judge" room "$scratch" || exit 2
  # The compiler's own troubles come with no line number.
  if (($1 == 1)) && ! grep -Eq '^[^ :]+: ((fatal )?error: .*)?(Killed|out of memory)' main.log; then
    mkdir empty || exit 2
    print_empty_program "$2" >"empty/$4"
    cd empty || exit 2
    "build_$2" && return
  fi
  head -n 10 main.log | indented >&2
  die "$(quoted "${compiler[@]}" "${flags[@]}") failed, and not because of the solution"
}

print_empty_program() {
  case $1 in
    *rust) echo 'fn main() {}' ;;
    c | cpp) echo 'int main(void) { return 0; }' ;;
  esac
  # If the source was given our crates, the fault may lie with them.
  if [[ -e arguments ]]; then
    echo 'extern crate proconio; extern crate itertools;'
  fi
}

# English messages, but with the source's own characters left as they are.
run_compiler() { LC_ALL=C.UTF-8 LANGUAGE='' "${compiler[@]}" "$@" 2>&1; }

run_cc() {
  local ours=(-O2 -DONLINE_JUDGE -Wall -Wno-sign-compare -Wno-unused -Wno-unused-result)
  # The judges use GCC, which allows narrowing in braces.
  [[ $version != *clang* ]] || ours+=(-Wno-error=c++11-narrowing -Qunused-arguments)
  # Without these, a sanitizer names no line, and may let the program go on and pass.
  [[ ${flags[*]} != *-fsanitize* ]] || ours+=(-g -fno-sanitize-recover=all)
  # Both judges run x86-64. Compilers for other processors may reject the same flags.
  if [[ -n $judge_x86_flags && $(uname -m) == x86_64 ]]; then
    # shellcheck disable=SC2206 # The judge's flags are plain words.
    ours+=($judge_x86_flags)
  fi
  run_compiler "${ours[@]}" "$@" "${flags[@]}"
}

# Linking is a step of its own, because ccache keeps only what -c makes.
link_main() { run_cc main.o -o main "$@" >>main.log; }

# Newer compilers default to C23, and make errors of old habits such as an implicit `int`. Luogu's
# rejects those too, but these problems have other judges, whose compilers only warn.
build_c() {
  run_cc -std=gnu17 -Wno-error={implicit-{int,function-declaration},int-conversion,incompatible-pointer-types} \
    -c main.c >main.log && link_main -lm
}

cpp_in() { run_cc "-std=gnu++$1" "${@:2}" main.cpp; }

build_cpp() { { cpp_in 17 -c >main.log || cpp_in_another_standard $?; } && link_main; }

# Judges offer C++98 to 23. Takes the status of C++17, whose errors are the ones shown.
cpp_in_another_standard() {
  local standard checks=() standards=(14 2a 11 2b 98) index
  [[ $1 == 1 && ${flags[*]} != *-std=* ]] || return "$1"
  for standard in "${standards[@]}"; do
    cpp_in "$standard" -fsyntax-only -Wfatal-errors >/dev/null &
    checks+=($!)
  done
  for index in "${!standards[@]}"; do
    standard=${standards[index]}
    if wait "${checks[index]}" && cpp_in "$standard" -c >other.log; then
      wait
      standard=${standard/2a/20}
      echo "does not compile as C++17; it is judged as C++${standard/2b/23}" >main.note
      mv other.log main.log
      return
    fi
  done
  return 1
}

build_python() {
  run_compiler -m py_compile main.py >main.log || return
  echo "${compiler[0]}" >main.python
  # shellcheck disable=SC2016 # These variables are the launcher's.
  printf '#!/bin/sh\nread -r python <"$0.python"\nexec "$python" "$0.py"\n' >main && chmod +x main
}

build_bare_rust() { run_compiler -O --emit=link,dep-info main.rs "$@" >main.log; }

build_rust() {
  rust_in_any_edition && return
  local status=$?
  grep -Eq 'proconio|itertools' main.rs || return "$status"
  cargo_build crates >arguments || exit 2
  echo "uses proconio or itertools; a judge without crates will reject it" >main.note
  rust_in_any_edition @arguments
}

# Judges differ. The last edition tried is the one whose errors are shown.
rust_in_any_edition() {
  local edition
  for edition in 2024 2015 2021; do
    build_bare_rust --edition "$edition" "$@" && return
  done
}
