"""`python -m overens.eval.load [BENCHMARK…]`."""

import argparse
import asyncio
import os
import sys

from overens.eval.load import fairness, games, referee
from overens.eval.load.server import Setup

_BENCHMARKS = {
    "play": games.play,
    "waiting": fairness.waiting,
    "stall": fairness.stall,
    "overload": games.overload,
    "rooms": games.rooms,
    "length": games.length,
    "scoring": referee.scoring,
    "memory": referee.memory,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m overens.eval.load", description="Load benchmarks on loopback.")
    parser.add_argument("names", nargs="*", metavar="BENCHMARK", help=f"{', '.join(_BENCHMARKS)} (default: all)")
    parser.add_argument("--tables", type=int, default=200, help="of eight players (default: 200)")
    parser.add_argument("--seconds", type=int, default=60, help="a round's; the other runs scale with it (default: 60)")
    parser.add_argument("--database", metavar="URL", help="a PostgreSQL server to make databases on (default: SQLite)")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--peer", metavar="PYTHON", help="has an earlier release, to run beside this one")
    args = parser.parse_args()
    if unknown := set(args.names) - set(_BENCHMARKS):
        parser.error(f"no benchmark is called {min(unknown)}")
    if args.tables < 10 or not 10 <= args.seconds <= 600:
        parser.error("give at least 10 tables, and from 10 to 600 seconds")
    if sys.platform == "win32":
        parser.error("the benchmarks need Linux or macOS")
    import resource

    import uvloop

    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 20_000), most))
    setup = Setup(args.tables, args.seconds, args.database, args.workers, args.peer)
    for name in args.names or _BENCHMARKS:
        print(f"\n{name} ({os.cpu_count()} cores, load average {os.getloadavg()[0]:.1f})", flush=True)
        with asyncio.Runner(loop_factory=uvloop.new_event_loop) as runner:
            try:
                runner.run(_BENCHMARKS[name](setup))
            except RuntimeError as error:
                sys.exit(f"The server fell behind or failed: {error}")


if __name__ == "__main__":
    main()
