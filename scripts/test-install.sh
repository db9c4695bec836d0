#!/usr/bin/env bash
# Installs the committed project outside the checkout, as a tarball and from a git URL, and runs it.
set -euo pipefail
checkout=$(git rev-parse --show-toplevel)
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

npm pack --silent --pack-destination "$scratch" >/dev/null
for source in "$scratch"/komefurui-*.tgz "git+file://$checkout#$(git rev-parse HEAD)"; do
  cd "$(mktemp -d -p "$scratch")"
  echo '{}' >package.json
  npm install --loglevel=error "$source"
  echo このカレーおいしそう | npx --no komefurui classify --all | grep '"topic":"cooking".*"easy":'
done
