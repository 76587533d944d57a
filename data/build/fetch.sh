#!/bin/sh
# Fetches the lexicon's sources into the folder $1. Needs micromamba, npm, and Debian's apt-get and dpkg.
set -eu
mkdir -p "$1"
cd "$1"
[ -d nltk ] || micromamba create --yes --no-deps --prefix "$PWD/nltk" --channel conda-forge nltk_data=2022.05.27
if [ ! -d debian ]; then
    apt-get download dict-freedict-pol-eng mythes-pl
    for package in *.deb; do dpkg --extract "$package" debian; done
fi
# Version 48 is under the Unicode licence 3.0. The package of version 49 carries another, which allows no sharing.
for package in cldr-annotations-full cldr-annotations-derived-full; do
    [ -d $package ] || { mkdir $package && tar -xzf "$(npm pack --silent $package@48.0.0)" -C $package; }
done
