"""One module a subcommand, named after it.

Its docstring's first line is its help, `configure(parser)` declares its arguments and `run(args)` returns the
exit status. Every module here is imported on each start, so slow imports belong inside `run`.
"""
