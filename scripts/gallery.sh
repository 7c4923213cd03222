#!/bin/sh
# Usage: scripts/gallery.sh [WALLBREAK]
# Draws the pictures of docs/families.md again.
set -eu

wallbreak=${1:-build/wallbreak}
gallery=$(dirname "$0")/../docs/gallery
mkdir -p "$gallery"
"$wallbreak" list families | while read -r family _; do
    "$wallbreak" gen "$family" -n 41 -m 61 -k 3 | "$wallbreak" show -o "$gallery/$family.png" >/dev/null
done
"$wallbreak" gen maze -n 161 -m 241 -k 4 | "$wallbreak" show --heat minwalls -o "$gallery/heat.png" >/dev/null
