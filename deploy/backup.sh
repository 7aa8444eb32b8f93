#!/bin/sh
# Writes a dated backup into FOLDER and then, only if that worked, removes all but the newest KEEP.
set -eu

if [ $# -ne 2 ] || ! [ "$2" -ge 1 ] 2>/dev/null; then
  echo 'Usage: backup.sh FOLDER KEEP, where KEEP is 1 or more' >&2
  exit 2
fi
folder=$1
keep=$2

node "$(dirname "$0")/../dist/server/main.js" backup "$folder/rey-oculto-$(date -u +%Y-%m-%dT%H%M%SZ).sqlite"

# The shell sorts these by name, which is oldest first.
set -- "$folder"/rey-oculto-????-??-??T??????Z.sqlite
while [ $# -gt "$keep" ]; do
  rm -- "$1"
  shift
done
