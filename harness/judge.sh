# Builds the judge crate, and calls it.

target=$root/target
judge=$target/harness/judge

# An attempt is built by a bare rustc, which can link only crates that have Cargo's usual settings.
in_workspace() {
  require_tool cargo
  (
    export CARGO_PROFILE_RELEASE_PANIC=unwind CARGO_PROFILE_RELEASE_LTO=false
    export CARGO_ENCODED_RUSTFLAGS=''
    cd "$root" && cargo "$1" --quiet --release --package judge "${@:2}"
  ) || die "cargo could not build the judge crate"
}

# Takes `programs` or `crates`, then what to build. Prints where Cargo has put them.
cargo_build() { in_workspace build --message-format=json-render-diagnostics "${@:2}" | "$judge" built "$1"; }

# Copies a file into place in one step, so that a run beside this one never sees half of it.
keep() {
  { mkdir -p "${2%/*}" && cp "$1" "${2%/*}/new.$$" && mv "${2%/*}/new.$$" "$2"; } || die "cannot write $(quoted "$2")"
}

# Even a cargo with nothing to do takes longer than many cases, so compare dates first.
build_judge() {
  [[ ! -x $judge || -n $(find "$root"/{Cargo.*,judge/Cargo.toml,judge/src} -newer "$judge") ]] || return 0
  echo "Building the judge crate..." >&2
  local built
  built=$(in_workspace run -- path) || exit 2
  keep "$built" "$judge"
}

make_cases() { "$judge" cases "$problem" "$@" || die "could not make cases for $(quoted "$problem")"; }

# Other people's text, made safe for a terminal.
indented() { "$judge" show; }
