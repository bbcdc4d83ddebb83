# shellcheck shell=bash
# What the scripts share. All that it prints goes to standard error, so a tool's own output stays clean.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

# Installs those of scripts/packages.txt that are missing. Other systems bring their own.
install_packages() {
    command -v dpkg-query >/dev/null || return 0
    local missing as_root=()
    mapfile -t missing < <(comm -23 <(sort -u "$root/scripts/packages.txt") \
        <(dpkg-query --show --showformat='${db:Status-Status} ${Package}\n' | sed -n 's/^installed //p' | sort -u))
    ((${#missing[@]})) || return 0
    ((EUID == 0)) || as_root=(sudo)
    echo "Installing ${missing[*]}"
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "${missing[@]}"
} >&2 </dev/null

# build PRESET [TARGET]: says nothing when there is nothing to do.
build() (
    local preset=$1 target=${2:-all}
    cd "$root" || exit
    mkdir -p "build/$preset"
    # Two builds in one folder would corrupt each other.
    exec 9>"build/$preset/.lock"
    flock 9
    [[ -f build/$preset/build.ninja ]] || cmake --preset "$preset" --log-level=WARNING
    cmake --build --preset "$preset" --target "$target" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" |
        sed -u '/Re-checking globbed directories/d; /no work to do/d'
) >&2 </dev/null
