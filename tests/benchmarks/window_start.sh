#!/usr/bin/env bash
# The window's first paint may take twice as long as an empty Qt Widgets program's, at most.
# Usage: window_start.sh [BUILD_FOLDER]
set -euo pipefail
build=$(realpath "${1:-build}")
source "$(dirname "$0")/../window_driver/drive.sh"

a=("$build/tests/empty_window")
b=("$build/bin/slipway-gui")
ROUNDS=${ROUNDS:-100} compare_times painted "An empty window" Slipway
