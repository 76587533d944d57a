import os
import subprocess
import sys
from pathlib import Path

EXAMPLES = Path(__file__).parents[2] / "examples"


def run(name, typed=""):
    options = {"capture_output": True, "encoding": "utf-8", "env": os.environ | {"PYTHONUTF8": "1"}}
    return subprocess.run([sys.executable, EXAMPLES / name], input=typed, check=True, **options).stdout.splitlines()


def test_a_round_of_familiada():
    assert run("familiada.py", "Couches\nonion\n\nfurniture\nsofa\nlamps\n")[1:] == [
        "Yes! sofa: 38",
        "X",
        "Be more specific.",
        "sofa is already on the board.",
        "Yes! lamp: 17",
        "Points: 55",
    ]


def test_a_polls_tally():
    tally = {line.split()[-1]: int(line.split()[0]) for line in run("poll.py") if "█" in line}
    assert (tally["autobus"], tally["Rower"], sum(tally.values())) == (4, 2, 9)
