#!/usr/bin/env bash
# Usage: fleet.sh [SLIPWAY]
# Runs a 3 s program with `slipway exec` on 1, 16 and 64 lab phones that hold its files already, and
# reports time and memory. Each time is the median of ROUNDS (5). It fails where 16 phones take more
# than 1.3 times as long as one. It needs GNU time, and 8 GB of free disk.
set -euo pipefail
source "$(dirname "$0")/lab_job.sh"

write_job aarch64-linux-gnu-gcc
connected=0
declare -A peak_kb
for count in 1 16 64; do
    while ((connected < count)); do start_phone $((6000 + ++connected)); done
    phones=$(seq -s, -f 127.0.0.1:%g 6001 $((6000 + count)))
    measured=yes timed "deploy-$count" exec_job "$phones" 0
    deploy_kb=$(<peak)
    for ((round = 0; round < ${ROUNDS:-5}; ++round)); do
        measured=yes timed "run-$count" exec_job "$phones" 3
    done
    peak_kb[$count]=$(<peak)
    echo "$count phone(s): $(median_ms "run-$count") ms and $((peak_kb[$count] / 1000)) MB;" \
        "deploying to the new ones took $(median_ms "deploy-$count") ms and $((deploy_kb / 1000)) MB"
done
echo "Each further phone, from 1 to 64: $((($(median_ms run-64) - $(median_ms run-1)) / 63)) ms" \
    "and $(((peak_kb[64] - peak_kb[1]) / 63)) kB"
judge_ratio "16 phones / one" run-16 run-1 '<=' 1.3
