"""The native kernels take the very same steps as their plain twins."""

import runpy
from pathlib import Path

SCRIPT = Path(__file__).with_name("traces.py")


def test_micropython_takes_the_same_steps(micropython, micropython_command, capsys):
    runpy.run_path(str(SCRIPT))
    *ours, kernels = capsys.readouterr().out.splitlines()
    *theirs, their_kernels = micropython(SCRIPT).splitlines()
    assert theirs == ours
    assert {line.split()[0] for line in ours} >= {"solved", "impossible", "out"}
    assert (kernels, their_kernels) == ("plain", "plain" if micropython_command[0] == "node" else "native")
