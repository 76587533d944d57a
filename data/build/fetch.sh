#!/bin/sh
# Fetches the lexicon's sources into the folder $1. Needs micromamba, and Debian's apt-get and dpkg.
set -eu
mkdir -p "$1"
cd "$1"
[ -d nltk ] || micromamba create --yes --no-deps --prefix "$PWD/nltk" --channel conda-forge nltk_data=2022.05.27
if [ ! -d debian ]; then
    apt-get download dict-freedict-pol-eng mythes-pl
    for package in *.deb; do dpkg --extract "$package" debian; done
fi
