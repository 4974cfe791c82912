"""Prints the console's table of routes as a Mermaid diagram, for docs/screens.md."""

from tetrapad_console.routes import ROUTES


def diagram() -> str:
    lines = ["flowchart LR"]
    for row in ROUTES:
        route, _, _, _, *targets = row.split()
        if targets:
            lines.append(f"  {route} --> {' & '.join(targets)}")
    return "\n".join(lines)


if __name__ == "__main__":
    print(diagram())
