#!/bin/bash
# Packs the npm tarball from the WebAssembly modules in a build folder. package.cmake runs it.
# Usage: bash protocol/node/pack.sh BUILD_FOLDER VERSION
set -euo pipefail
here=$(dirname "$(realpath "$0")")
cd "$1"

rm -rf package riposte-*.tgz
mkdir package
cp "$here"/src/*.js "$here"/src/index.d.ts "$here"/../../{LICENSE,eval/networks/*.nnue} \
    {rules,search}.{js,wasm} package/
sed "/\"name\":/a\\  \"version\": \"$2\"," "$here/package.json" > package/package.json
tar --create --gzip --owner=0 --group=0 --sort=name --file "riposte-$2.tgz" package
