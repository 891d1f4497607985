# shellcheck shell=bash
# For scripts that work the real window. They set `build` to the build folder first.

work=$(mktemp -d)
trap 'jobs -p | xargs -r kill; rm -rf "$work"' EXIT
export SLIPWAY_HOME=$work/home XDG_RUNTIME_DIR=$work QT_QPA_PLATFORM=xcb

# A display of its own, so that no desktop and no pointer take part.
mkfifo "$work/display"
Xvfb -displayfd 3 -screen 0 1920x1080x24 -nolisten tcp -noreset 3>"$work/display" 2>/dev/null &
read -r display <"$work/display" || { echo "This needs Xvfb." >&2; exit 1; }
export DISPLAY=:$display

# Usage: driven STEPS COMMAND...    The steps are those of window_driver.cpp, parted by `;`.
driven() {
    WINDOW_STEPS=$1 QT_PLUGIN_PATH=${build:?}/tests QT_QPA_GENERIC_PLUGINS=driver "${@:2}"
}

# Usage: milliseconds COMMAND...
milliseconds() {
    local start=${EPOCHREALTIME/[.,]/}
    "$@" >/dev/null || exit
    echo $(((${EPOCHREALTIME/[.,]/} - start) / 1000))
}

# Usage: compare_times STEPS NAME_A NAME_B
# Drives the commands in the arrays a and b by turns. Fails where B's fastest is over twice A's.
compare_times() {
    for _ in $(seq "${ROUNDS:-15}"); do
        echo "$(milliseconds driven "$1" "${a[@]:?}") $(milliseconds driven "$1" "${b[@]:?}")"
    done | awk -v first="$2" -v second="$3" '
        NF != 2 { broken = 1 }
        NR == 1 || $1 < a { a = $1 }
        NR == 1 || $2 < b { b = $2 }
        END {
            if (broken) exit 1
            printf "%s %d ms, %s %d ms: %.2fx\n", first, a, second, b, b / a
            exit b > 2 * a
        }'
}
