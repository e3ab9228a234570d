#!/usr/bin/env bash
# Plays a whole game with curl and jq. This script plays seat 0, and the service's bot the others.
set -euo pipefail

if [[ $# -lt 2 || ! $2 =~ ^[0-9]+$ ]]; then
    echo "Usage: $0 GAME PLAYERS [SEED]    (GAME is trajan or romans-go-home)" >&2
    exit 2
fi
api=${API_URL:-http://127.0.0.1:8000}/v1/games/$1
players=$2
seed=${3:-}

# post ROUTE BODY: keeps the answer in $reply, or stops with the problem's sentence.
post() {
    if ! reply=$(curl --silent --show-error --fail-with-body "$api/$1" --data-binary @- <<<"$2"); then
        jq --raw-output .detail <<<"$reply" >&2
        exit 1
    fi
}

# Prints the next route and its body, on a line each. Once the game is over it prints nothing.
next_request() {
    jq --raw-output --compact-output --argjson step "$1" --arg seed "$seed" '
        [.legal_actions[] | select(.seat == 0)] as $mine
        | if .status.finished then empty
          elif $mine != [] then "apply", {state, action: $mine[$step % ($mine | length)]}
          else "autoplay", {state, seats: [.status.to_act[].seat], level: "random", $seed}
          end' <<<"$reply"
}

post new "$(jq --null-input --argjson players "$players" --arg seed "$seed" \
    '{$players, seed: (if $seed == "" then null else $seed end)}')"
seed=$(jq --raw-output .setup.seed <<<"$reply")
echo "Seed: $seed"

step=0
while { read -r route && read -r body; } < <(next_request "$step"); do
    post "$route" "$body"
    step=$((step + 1))
done

jq --raw-output '.scores[] | "Seat \(.seat): \(.points) points, rank \(.rank)"' <<<"$reply"
