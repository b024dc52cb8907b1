"""Deals rated games into shards for training, and keeps some out.

usage: split.py FOLDER NAME=GAMES.pgn...

Of the first file, every twentieth game goes to test.pgn, and games 1, 41, 81 and so on to
validation.pgn. Everything else goes in turn to NAME-00.pgn ... NAME-19.pgn.
"""

import re
import sys
from pathlib import Path

SHARDS = 20


def read_games(path: str) -> list[str]:
    text = Path(path).read_text(encoding="utf-8")
    return [game.rstrip() + "\n\n" for game in re.split(r"\n\n(?=\[)", text)]


def write_games(path: Path, games: list[str]) -> None:
    path.write_text("".join(games), encoding="utf-8")


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    folder = Path(sys.argv[1])
    folder.mkdir(parents=True, exist_ok=True)
    for place, operand in enumerate(sys.argv[2:]):
        name, _, path = operand.partition("=")
        games = read_games(path)
        if place == 0:
            write_games(folder / "test.pgn", games[19::20])
            write_games(folder / "validation.pgn", games[::40])
            games = [game for i, game in enumerate(games) if i % 20 != 19 and i % 40 != 0]
        for shard in range(SHARDS):
            write_games(folder / f"{name}-{shard:02}.pgn", games[shard::SHARDS])


if __name__ == "__main__":
    main()
