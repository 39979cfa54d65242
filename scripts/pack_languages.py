"""Lays out the site's languages.

    pack_languages.py LANGUAGES FOLDER

writes into FOLDER a pack for each language and one for the rarer letters, and prints the page's own messages as JSON.
LANGUAGES is the folder into which Cargo's build script has put them.
"""

import json
import sys
from pathlib import Path

GLYPHS = Path("assets/font/packs")
ENGLISH = Path("assets/web/messages.json")


def content(path: Path) -> bytes:
    return path.read_bytes() if path.exists() else b""


def main(languages: Path, folder: Path) -> None:
    translations = json.loads((languages / "page.json").read_bytes())
    for name in [*translations, "letters"]:
        messages = content(languages / f"{name}.messages")
        # As src/platform/web/packs.rs reads it.
        pack = len(messages).to_bytes(4, "little") + messages + content(GLYPHS / f"{name}.bin")
        (folder / f"pack-{name}.bin").write_bytes(pack)
    by_tag = {"en": json.loads(ENGLISH.read_bytes()), **translations}
    page = json.dumps(by_tag, ensure_ascii=False, separators=(",", ":"))
    # It stands inside a script element, which "</" could end.
    sys.stdout.buffer.write(page.replace("<", "\\u003c").encode() + b"\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
