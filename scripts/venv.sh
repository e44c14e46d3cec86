# Sourced by the other scripts. Moves to the project's root and defines use_venv.
cd "$(dirname "${BASH_SOURCE[0]}")/.."

find_python() {
  local candidate
  for candidate in ${PYTHON:-python3 python3.13 python3.12 python3.11}; do
    if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$candidate"
      return
    fi
  done
  echo "Card Odds needs Python 3.11 or later. Install it, or name it in PYTHON." >&2
  return 1
}

# use_venv FILE: make .venv if need be, and install FILE unless that is already done.
use_venv() {
  local python stamp=".venv/$1.installed"
  if ! .venv/bin/python -c 'import pip' 2>/dev/null; then
    python=$(find_python)
    "$python" -m venv --clear .venv
  fi
  if ! cat requirements*.txt constraints.txt | cmp -s - "$stamp"; then
    echo "Installing $1 into .venv" >&2
    .venv/bin/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -r "$1"
    cat requirements*.txt constraints.txt >"$stamp"
  fi
}
