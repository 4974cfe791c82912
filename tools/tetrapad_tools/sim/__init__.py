"""The simulator: the unchanged firmware, on a pretend chip wired to a model of the panel."""

from tetrapad_tools.sim.simulator import Simulator

__all__ = ["Simulator"]
