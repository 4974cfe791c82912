"""Serve the console as a web page, or write that page as a static site.

The first run gets MicroPython's WebAssembly build with npm, and keeps it in your cache folder.
"""

import argparse
from contextlib import suppress
from pathlib import Path

from tetrapad_tools.errors import CommandError

PORT = 4737  # "4rdp" on a phone's keys. A browser keeps saves by address, so this must not change.


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", type=Path, metavar="DIR", help="write the site into a folder instead of serving it")
    parser.add_argument("--port", type=_port, metavar="N", help=f"0 takes any free port (default: {PORT})")
    parser.add_argument(
        "--lan", action="store_true", help="let phones on your network open the page (default: only this computer)"
    )
    parser.add_argument(
        "--runtime", type=Path, metavar="PATH", help="a copy of MicroPython's npm package, as a .tgz file or a folder"
    )


def run(args: argparse.Namespace) -> int:
    from tetrapad_tools.web import runtime, site

    if args.out and (args.lan or args.port is not None):
        raise CommandError("--out writes the site and serves nothing, so it takes neither --lan nor --port")
    files = site.make(runtime.get(args.runtime))
    if args.out:
        site.write(files, args.out)
        print(f"Wrote the site in {args.out} ({sum(map(len, files.values())) // 1024} KB). Put it on any web server.")
    else:
        _serve(files, PORT if args.port is None else args.port, args.lan)
    return 0


def _serve(files: dict[str, bytes], port: int, lan: bool) -> None:
    from tetrapad_tools.web import server

    with server.Server(files, server.EVERY_ADDRESS if lan else server.LOOPBACK, port) as running:
        print(f"On this computer, open http://{server.LOOPBACK}:{running.port}/")
        if lan:
            address = server.own_address(server.ELSEWHERE) or "<this computer's address>"
            print(f"On a phone on the same network, open http://{address}:{running.port}/")
        print("Ctrl-C stops the server.", flush=True)
        with suppress(KeyboardInterrupt):
            running.serve_forever()


def _port(text: str) -> int:
    if not (text.isdecimal() and len(text) <= 5 and int(text) <= 0xFFFF):
        raise argparse.ArgumentTypeError(f"'{text}' is not a port: give a number from 0 to 65535")
    return int(text)
