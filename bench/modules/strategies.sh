#!/bin/sh
# Prints the names of the files that are strategies. The exit status is 1 if none is.
# Usage: strategies.sh FILE...
exec grep -l '^[[:space:]]*STRATEGY[^_]' -- "$@"
