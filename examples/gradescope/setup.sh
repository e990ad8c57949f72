#!/usr/bin/env bash
# Gradescope runs this once, to build its machine. Zip it with run_autograder and the wheel for Linux.
set -euo pipefail

apt-get update
# For agents in Java, C++ or Prolog, add default-jdk-headless, g++ or swi-prolog-nox.
apt-get install --yes python3 python3-venv
python3 -m venv /autograder/python
/autograder/python/bin/pip install --no-index --find-links /autograder/source wumpus-world
