# Builds the judge crate, and calls it.

target=$root/target
judge=$target/harness/judge

# An attempt is built by a bare rustc, which can link only crates that have Cargo's usual settings.
in_workspace() {
  require_tool cargo
  (
    export CARGO_PROFILE_RELEASE_PANIC=unwind CARGO_PROFILE_RELEASE_LTO=false
    export CARGO_ENCODED_RUSTFLAGS=''
    cd "$root" || exit
    cargo "$1" --quiet --release --package judge "${@:2}"
  ) || die "cargo could not build the judge crate"
}

# Takes `programs` or `crates`, then what to build. Prints where Cargo has put them.
cargo_build() {
  in_workspace build --message-format=json-render-diagnostics "${@:2}" | "$judge" built "$1"
}

# Copies a file into place in one step, so that a run beside this one never sees half of it.
keep() {
  local folder=${2%/*}
  local failure
  failure="cannot write $(quoted "$2")"
  mkdir -p "$folder" || die "$failure"
  cp "$1" "$folder/new.$$" || die "$failure"
  mv "$folder/new.$$" "$2" || die "$failure"
}

build_judge() {
  local built
  if judge_is_up_to_date; then
    return
  fi
  echo "Building the judge crate..." >&2
  built=$(in_workspace run -- path) || exit 2
  keep "$built" "$judge"
}

# Even a cargo with nothing to do takes longer than many cases, so we compare dates ourselves.
judge_is_up_to_date() {
  local sources=("$root"/Cargo.* "$root/judge/Cargo.toml" "$root/judge/src")
  [[ -x $judge && -z $(find "${sources[@]}" -newer "$judge") ]]
}

make_cases() {
  "$judge" cases "$problem" "$@" || die "could not make cases for $(quoted "$problem")"
}

# Other people's text, made safe for a terminal.
indented() {
  "$judge" show
}
