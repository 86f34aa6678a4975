# How a judge builds each language. A build_LANGUAGE function makes `main` in the current folder.
# It leaves what the compiler said in main.log, and any note for the user in main.note.

# Newer compilers default to C23, and make errors of old habits such as an implicit `int`. Luogu's
# rejects those too, but these problems have other judges, whose compilers only warn.
build_c() {
  local old_habits=(
    -Wno-error=implicit-int
    -Wno-error=implicit-function-declaration
    -Wno-error=int-conversion
    -Wno-error=incompatible-pointer-types
  )
  run_cc -std=gnu17 "${old_habits[@]}" -c main.c >main.log || return
  link_main -lm
}

build_cpp() {
  local status
  compile_cpp_as 17 -c >main.log
  status=$?
  # Any status above 1 is the compiler's own trouble.
  if ((status == 1)) && ! user_chose_a_standard; then
    compile_cpp_in_another_standard || return
  elif ((status != 0)); then
    return "$status"
  fi
  link_main
}

user_chose_a_standard() {
  [[ ${flags[*]} == *-std=* ]]
}

# Judges offer C++98 to 23. If none accepts the source, main.log keeps the errors of C++17.
compile_cpp_in_another_standard() {
  local standards=(14 20 11 23 98)
  local checks=()
  local standard index
  # Each check takes a second or so, and so they run side by side.
  for standard in "${standards[@]}"; do
    compile_cpp_as "$standard" -fsyntax-only -Wfatal-errors >/dev/null &
    checks+=($!)
  done
  for index in "${!standards[@]}"; do
    standard=${standards[index]}
    if wait "${checks[index]}" && compile_cpp_as "$standard" -c >other.log; then
      wait
      echo "does not compile as C++17; it is judged as C++$standard" >main.note
      mv other.log main.log
      return
    fi
  done
  return 1
}

# Takes a standard and more flags.
compile_cpp_as() {
  local name=$1
  # Older compilers know these two only by the names of their drafts.
  case $1 in
    20) name=2a ;;
    23) name=2b ;;
  esac
  run_cc "-std=gnu++$name" "${@:2}" main.cpp
}

# Linking is a step of its own, because ccache keeps only what -c makes.
link_main() {
  run_cc main.o -o main "$@" >>main.log
}

run_cc() {
  local ours=(-O2 -DONLINE_JUDGE -Wall -Wno-sign-compare -Wno-unused -Wno-unused-result)
  # The judges use GCC, which allows narrowing in braces.
  if [[ $version == *clang* ]]; then
    ours+=(-Wno-error=c++11-narrowing -Qunused-arguments)
  fi
  # Without these, a sanitizer names no line, and may let the program go on and pass.
  if [[ ${flags[*]} == *-fsanitize* ]]; then
    ours+=(-g -fno-sanitize-recover=all)
  fi
  # Both judges run x86-64. Compilers for other processors may reject the same flags.
  if [[ -n $judge_x86_flags && $(uname -m) == x86_64 ]]; then
    # shellcheck disable=SC2206 # The judge's flags are plain words.
    ours+=($judge_x86_flags)
  fi
  run_compiler "${ours[@]}" "$@" "${flags[@]}"
}

build_python() {
  run_compiler -m py_compile main.py >main.log || return
  # The interpreter's path stands in a file of its own, so that it needs no quoting.
  echo "${compiler[0]}" >main.python
  # shellcheck disable=SC2016 # These variables are the launcher's.
  printf '%s\n' \
    '#!/bin/sh' \
    'read -r python <"$0.python"' \
    'exec "$python" "$0.py"' >main || return
  chmod +x main
}

build_bare_rust() {
  run_compiler -O --emit=link,dep-info main.rs "$@" >main.log
}

build_rust() {
  local status
  rust_in_any_edition
  status=$?
  if ((status == 0)) || ! grep -Eq 'proconio|itertools' main.rs; then
    return "$status"
  fi
  cargo_build crates >crate_arguments || exit 2
  echo "uses proconio or itertools; a judge without crates will reject it" >main.note
  rust_in_any_edition @crate_arguments
}

# Judges differ. The last edition tried is the one whose errors are shown.
rust_in_any_edition() {
  build_bare_rust --edition 2024 "$@" ||
    build_bare_rust --edition 2015 "$@" ||
    build_bare_rust --edition 2021 "$@"
}
