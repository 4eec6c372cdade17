"""Lists the 8x8 sections of a variants.ini that Riposte plays, and groups the rest by error."""

import argparse
import re
import subprocess
from collections import defaultdict
from pathlib import Path
from typing import Dict, List

from uci_engine import UciEngine


def is_8x8(peer: UciEngine, variant: str) -> bool:
    peer.send(f"setoption name UCI_Variant value {variant}")
    peer.send("position startpos")
    lines = peer.ask("d", "Checkers")
    rows = [line for line in lines if line.startswith("|")]
    return len(rows) == 8 and rows[0].count("|") == 9


def cause_for(engine: Path, variant_path: Path, variant: str) -> str:
    command = [engine, "perft", "1", "--variant-path", variant_path, "--variant", variant]
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True)
    if done.returncode == 0:
        return "played"
    # Notes may come before the error.
    error = done.stderr.rpartition("riposte: ")[2]
    cause = re.sub(r".*?line \d+: ", "", error.strip(), count=1)
    return re.sub(r"'.*?'", "...", re.split(r"[:;]", cause)[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engine", type=Path, help="Riposte")
    parser.add_argument("peer", type=Path, help="Fairy-Stockfish, which knows each board's size")
    parser.add_argument("variant_path", type=Path)
    arguments = parser.parse_args()
    for program in (arguments.engine, arguments.peer):
        if not program.is_file():
            parser.error(f"there is no program at {program}")
    peer = UciEngine(arguments.peer, {"VariantPath": str(arguments.variant_path)})
    known = peer.choices("UCI_Variant")
    groups: Dict[str, List[str]] = defaultdict(list)
    for name in re.findall(r"^\[([^]:]+)", arguments.variant_path.read_text(), re.M):
        if name in known and is_8x8(peer, name):
            groups[cause_for(arguments.engine, arguments.variant_path, name)].append(name)
    peer.close()
    for cause, names in sorted(groups.items(), key=lambda group: -len(group[1])):
        print(f"{len(names):3} {cause}: {' '.join(names)}")


if __name__ == "__main__":
    main()
