#!/usr/bin/env bash
# Gradescope runs this once, to build its machine. Zip it with run_autograder and the wheel for Linux.
set -euo pipefail

apt-get update
# For agents in Java, C++ or Prolog, add default-jdk-headless, g++ or swi-prolog-nox.
apt-get install --yes python3 python3-venv
python3 -m venv /autograder/python
/autograder/python/bin/pip install --no-index --find-links /autograder/source wumpus-world

# The caves come from this secret, which only root can read. Each build of the machine makes a new
# one. To keep the caves when you upload again, write a long number of your own in place of $seed.
seed=$(od -An -N8 -tu8 /dev/urandom | tr -d ' ')
(umask 077 && printf 'version: 1\nseed: %s\n' "$seed" > /autograder/secret.txt)
chmod 700 /autograder/source
