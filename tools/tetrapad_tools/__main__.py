"""`python -m tetrapad_tools` is the `tetrapad` command."""

import sys

from tetrapad_tools.cli import main

sys.exit(main())
