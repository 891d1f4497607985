# shellcheck shell=bash
# Shared by the benchmarks that run in the device lab. Sourcing it starts the script again in there.

slipway=$(readlink -f "${1:-$(dirname "$0")/../../build/bin/slipway}")
[[ -n ${LAB_NETNS:-} ]] || exec "$(dirname "$0")/../lab/lab.sh" "$(readlink -f "$0")" "$slipway"
cd "$LAB" || exit
export LC_ALL=C SLIPWAY_HOME=$LAB/slipway-home
missed=0
trap 'exit $(($? || missed))' EXIT

# Usage: write_job COMPILER
# Writes the folder `job`: the program `bench`, three 5 MB libraries and a 100 MB model.
# The program opens its first argument, and sleeps for as many seconds as its second says.
write_job() {
    rm -rf job
    mkdir job
    for name in core ops math; do
        head -c 5000000 /dev/urandom >data
        printf '.section .rodata\n.incbin "data"\n' |
            "$1" -x assembler - -shared -Wl,-z,noexecstack -o job/lib$name.so
    done
    "$1" -x c - -o job/bench -Ljob -Wl,--no-as-needed -lcore -lops -lmath <<'CODE'
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
int main(int count, char **words) { return !fopen(words[1], "r") || sleep(atoi(words[2])); }
CODE
    head -c 100000000 /dev/urandom >job/model.bin
}

# Usage: start_phone PORT
start_phone() {
    mkdir -p "phone-$1/system"
    echo ro.product.cpu.abilist=arm64-v8a,x86_64 >"phone-$1/system/extra.prop"
    phone.sh "$1" Pixel
    adb connect "127.0.0.1:$1" >/dev/null 2>&1
    adb -s "127.0.0.1:$1" wait-for-device
}

# Usage: exec_job DEVICES SECONDS [MODEL]
# Its peak memory, in kB, is left in the file `peak` where `measured` is set.
exec_job() {
    local model=${3:-job/model.bin}
    ${measured:+/usr/bin/time -f %M -o peak} \
        "$slipway" exec --devices "$1" --file "$model" job/bench -- "${model##*/}" "$2"
}

# Usage: timed NAME COMMAND...
# Adds the command's time to the series NAME.
timed() {
    local start=${EPOCHREALTIME/./}
    "${@:2}" >output 2>&1 || { echo "Failed: ${*:2}" >&2 && cat output >&2 && exit 1; }
    echo $(((${EPOCHREALTIME/./} - start) / 1000)) >>"$1.ms"
}

median_ms() { sort -n "$1.ms" | awk '{times[NR] = $1} END {print times[int((NR + 1) / 2)]}'; }

# Usage: judge TITLE VALUE <|<=|>= TARGET UNIT
judge() {
    local verdict=holds
    awk "BEGIN {exit !($2 $3 $4)}" || { verdict=MISSED && ((++missed)); }
    printf '%s: %.2f%s (target %s %s%s) %s\n' "$1" "$2" "$5" "$3" "$4" "$5" $verdict
}

# Usage: ratio_of SERIES OTHER_SERIES
ratio_of() { awk "BEGIN {print $(median_ms "$1") / $(median_ms "$2")}"; }

# Usage: ratio_title TITLE SERIES OTHER_SERIES
ratio_title() { echo "$1, $(median_ms "$2") ms / $(median_ms "$3") ms"; }

# Usage: judge_ratio TITLE SERIES OTHER_SERIES <=|>= TARGET
judge_ratio() { judge "$(ratio_title "$@")" "$(ratio_of "$2" "$3")" "$4" "$5" x; }

# Usage: show_ratio TITLE SERIES OTHER_SERIES
show_ratio() { printf '%s: %.2fx\n' "$(ratio_title "$@")" "$(ratio_of "$2" "$3")"; }
