#!/usr/bin/env bash
# Installs the last commit outside the checkout, from a git URL and from a built wheel, and checks
# that each copy plays every game and serves its own client. The second gets the example game too.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

"$checkout/.venv/bin/python" -m venv venv
pip=(venv/bin/python -m pip --quiet --disable-pip-version-check)

"${pip[@]}" install --constraint "$checkout/constraints.txt" "git+file://$checkout"
venv/bin/python "$checkout/tools/check_installed.py"

git -c advice.detachedHead=false clone --quiet "$checkout" source
"$checkout/.venv/bin/python" -m build --outdir dist source > build.log 2>&1 || { cat build.log; exit 1; }
rm -rf source
"${pip[@]}" uninstall --yes wartable
# With only the environment's own programs on PATH, there is no Node.
PATH="$scratch/venv/bin" "${pip[@]}" install --no-deps dist/*.whl
"${pip[@]}" install --no-deps "$checkout/examples/causeway"
PATH="$scratch/venv/bin" venv/bin/python "$checkout/tools/check_installed.py" causeway
