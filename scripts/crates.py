"""Answers the build's questions about the crates that Gemfall is made of."""

import argparse
import json
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
LICENCE_PREFIXES = ("licen", "copying", "unlicen")
RULE = "\n" + "=" * 78 + "\n"

Package = dict[str, Any]


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked", "--quiet"], cwd=ROOT, encoding="utf-8")


def linked_packages(target: str) -> list[Package]:
    """The crates that end up in a build for `target`: no macros, build scripts or test helpers."""
    tree = cargo("tree", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))
    return [package for package in metadata["packages"] if (package["name"], "v" + package["version"]) in linked]


def folder_of(package: Package) -> Path:
    return Path(package["manifest_path"]).parent


def licence_of(package: Package) -> str:
    """Where a crate offers a choice of licences, Gemfall takes MIT."""
    files = sorted(path for path in folder_of(package).iterdir() if path.name.lower().startswith(LICENCE_PREFIXES))
    is_choice = " AND " not in (package["license"] or "")
    chosen = [path for path in files if is_choice and "mit" in path.name.lower()] or files
    texts = [path.read_text(encoding="utf-8").strip() for path in chosen if path.is_file()]
    authors = ", ".join(package["authors"]) or "its authors"
    return "\n\n".join(texts) or f"By {authors}, under the licence {package['license']}."


def notices(target: str) -> str:
    """Gemfall's licence, its typefaces', and each crate's. Crates with the same text share it."""
    users: dict[str, list[str]] = {}
    for package in sorted(linked_packages(target), key=lambda package: package["name"] != "gemfall"):
        users.setdefault(licence_of(package), []).append(f"{package['name']} {package['version']}")
    for path in sorted((ROOT / "assets/font").glob("OFL-*.txt")):
        typeface = path.stem.removeprefix("OFL-").replace("-", " ")
        users[path.read_text(encoding="utf-8").strip()] = [f"The {typeface} typeface"]
    return "\n".join(f"{RULE}{', '.join(names)}{RULE}\n{text}" for text, names in users.items()).lstrip()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", help="a Rust target triple")
    question = parser.add_mutually_exclusive_group(required=True)
    question.add_argument("--folder", metavar="CRATE", help="print where this crate's source is")
    question.add_argument("--notices", action="store_true", help="print the licences of everything linked")
    options = parser.parse_args()
    if options.notices:
        print(notices(options.target))
    else:
        print({package["name"]: folder_of(package) for package in linked_packages(options.target)}[options.folder])


if __name__ == "__main__":
    main()
