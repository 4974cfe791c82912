"""Host tools: the command line, the simulator, build and flash."""
