# shellcheck shell=dash
# Runs inside the VM, which is both the computer and the phone.
set -eu
cd /tmp

eventually() {
    for _ in $(seq 600); do
        "$@" >/dev/null 2>&1 && return
        sleep .5
    done
    echo "FAIL: timed out on: $*"
    exit 1
}

plug_in() {
    ADBD_PORT=5600 adbd 2>adbd.log &
    adbd=$!
    eventually test -e /dev/usb-ffs/adb/ep1
    eventually sh -c "echo dummy_udc.0 >$GADGET/UDC"
}

# A gadget that is only bound again stays offline, so adbd ends too.
pull_cable() {
    echo >"$GADGET/UDC"
    kill -KILL "$adbd"
    wait "$adbd" 2>/dev/null || :
}

start() {
    : >output
    slipway "$@" >output 2>&1 &
    slipway=$!
}

# Usage: expect TITLE STATUS [TEXT...]
# Waits for what start() started. Spaces and newlines in its output are ignored.
expect() {
    local title=$1 wanted=$2 status=0 text
    shift 2
    wait "$slipway" || status=$?
    for text; do tr -d ' \n' <output | grep -qF -- "$text" || status="$status, without $text"; done
    [ "$status" = "$wanted" ] && echo "PASS: $title" && return
    echo "FAIL: $title: exit $status"
    cat output
    exit 1
}

mkdir engine
cat >engine/bench <<'SCRIPT'
#!/bin/sh
[ $# = 0 ] || exec sh -c "$1"
echo >>/tmp/launches
count=$(wc -l </tmp/launches)
[ "$count" != 2 ] || exec sleep 600
echo "time: $count ms"
SCRIPT
chmod +x engine/bench
cat >slipway.yaml <<'YAML'
format: 1
builds: {engine: {backend: cmake, prebuilt: engine}}
suites:
  speed:
    builds: [engine]
    program: bench
    launches: 3
    metrics: {latency: {pattern: 'time: ([0-9]+) ms', unit: ms}}
YAML
head -c 5000000 /dev/urandom >model.bin

plug_in
eventually timeout 20 adb wait-for-usb-device
start devices show LABUSB01
expect "The phone is listed with its USB port and link speed" 0 Gadget 1-1 480

adb connect 127.0.0.1:5600
eventually timeout 20 adb -s 127.0.0.1:5600 wait-for-device
start exec --devices LABUSB01,127.0.0.1:5600 --json engine/bench -- 'echo >>/tmp/visits'
expect "Over USB and the network, it is one device" 0 '"device":"LABUSB01"'
[ "$(wc -l <visits)" = 1 ]
adb disconnect 127.0.0.1:5600

start exec --devices LABUSB01 --file model.bin engine/bench -- 'md5sum model.bin; exit 42'
expect "A file arrives whole, and a status comes back" 42 "$(md5sum model.bin | tr -d ' ')"
start exec --devices LABUSB01 --file model.bin --json engine/bench -- true
expect "Nothing is sent twice" 0 '"files_sent":0'

start exec --devices LABUSB01 engine/bench -- 'echo up; sleep 600'
eventually grep up output
pull_cable
expect "A pulled cable fails exec" 125 LABUSB01waslost

plug_in
eventually timeout 20 adb wait-for-usb-device
start run --devices LABUSB01 --grace 10min --json
eventually sh -c 'wc -l </tmp/launches | grep -x 2'
pull_cable
plug_in
expect "A run carries on after a replug" 0 '"launches":[1,3,4]'

: >launches
start run --devices LABUSB01 --grace 10min --json
eventually sh -c 'wc -l </tmp/launches | grep -x 2'
adb kill-server
expect "A run carries on after the adb server is killed" 0 '"launches":[1,3,4]'

echo "All checks passed."
