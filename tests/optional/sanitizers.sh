#!/usr/bin/env bash
# Usage: sanitizers.sh asan [ARG...]   the suite under ASan and UBSan
#        sanitizers.sh tsan [ARG...]   the tests that run devices in parallel, under TSan
# Each ARG goes to ctest. Run installer/bootstrap.sh test first, to install what the tests need.
set -euo pipefail
cd "$(dirname "$0")/../.."
preset=${1:?Say asan or tsan.}

selection=() settings=()
if [[ $preset == tsan ]]; then
    selection=(--tests-regex '^(base/|cli/(run|fleet))')
    mkdir -p build-tsan
    cc -c -fPIC tests/optional/plain_clone.c -o build-tsan/plain_clone.o
    settings=(-DCMAKE_EXE_LINKER_FLAGS="$PWD/build-tsan/plain_clone.o")
fi

cmake --preset "$preset" "${settings[@]}" --log-level=WARNING >/dev/null
cmake --build "build-$preset" --parallel "${JOBS:-$(nproc)}"

# Reports go to files, since a test may not look at the stderr or status of a program that it starts.
reports=$PWD/build-$preset/reports
rm -rf "$reports"
mkdir "$reports"
export ASAN_OPTIONS=log_path=$reports/asan:detect_leaks=0:verify_asan_link_order=0
export UBSAN_OPTIONS=log_path=$reports/ubsan:print_stacktrace=1
export TSAN_OPTIONS=log_path=$reports/tsan:ignore_noninstrumented_modules=1:exitcode=0

status=0
ctest --test-dir "build-$preset" --output-on-failure --no-tests=error "${selection[@]}" "${@:2}" ||
    status=$?
if [[ -n $(ls "$reports") ]]; then
    cat "$reports"/*
    exit 1
fi
exit $status
