"""Checks that the links of the README and the manual, and the source paths that they name, resolve.

Usage, from the project's root: python3 tests/docs/check_links.py
"""

import re
import sys
from pathlib import Path
from typing import Iterator, Set

LINK = re.compile(r"\]\((?!https?:)([^)#\s]*)(?:#([^)\s]*))?\)")
SOURCE_PATH = re.compile(
    r"(?<![\w/.-])(?:\.ci|bench|docs|engine|eval|movegen|protocol|search|tests)/[\w./-]*[\w/]"
)


def prose(page: Path) -> str:
    """The page without its fenced code."""
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.M | re.S)


def anchors(page: Path) -> Set[str]:
    """The anchors that GitHub gives the page's headings."""
    headings = re.findall(r"^#+ (.*)", prose(page), flags=re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def faults(page: Path) -> Iterator[str]:
    for name, anchor in LINK.findall(prose(page)):
        target = page.parent / name if name else page
        if not target.exists():
            yield f"the link to {name} leads nowhere"
        elif anchor and anchor not in anchors(target):
            yield f"{target.name} has no heading for #{anchor}"
    for path in SOURCE_PATH.findall(LINK.sub("]", page.read_text())):
        if not Path(path).exists():
            yield f"there is no {path}"


def main() -> int:
    pages = [Path("README.md"), *sorted(Path("docs").rglob("*.md"))]
    found = [f"{page}: {fault}" for page in pages for fault in faults(page)]
    index = pages[0].read_text()
    found += [f"README.md does not list {page}" for page in pages[1:] if f"({page}" not in index]
    print(*found, f"{len(pages)} pages, {len(found)} faults", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
