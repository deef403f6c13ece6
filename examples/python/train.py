"""Labels positions with flipline, fits a weight for each square, and has the agent rated.

    python3 train.py                    with `flipline` on the PATH
    python3 train.py npx flipline       or with any other command that starts it
"""
import json
import shlex
import subprocess
import sys

DIRECTIONS = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
START = "-" * 27 + "OX------XO" + "-" * 27


def after(board, side, square):
    """The board after a move, or None if the move is illegal."""
    turned = []
    for dx, dy in DIRECTIONS if board[square] == "-" else []:
        run, x, y = [], square % 8 + dx, square // 8 + dy
        while 0 <= x < 8 and 0 <= y < 8 and board[8 * y + x] not in ("-", side):
            run.append(8 * y + x)
            x, y = x + dx, y + dy
        if 0 <= x < 8 and 0 <= y < 8 and board[8 * y + x] == side:
            turned += run
    if not turned:
        return None
    return "".join(side if at == square or at in turned else disc for at, disc in enumerate(board))


def features(board, side):
    return [0 if disc == "-" else 1 if disc == side else -1 for disc in board]


def value(weights, board, side):
    return sum(weight * disc for weight, disc in zip(weights, features(board, side)))


def train(flipline):
    """One `analyze` process answers every request: a line in, a line out."""
    generate = [*flipline, "generate", "--games", "2000", "--empties", "24", "--seed", "1"]
    games = subprocess.check_output(generate, text=True).split()
    weights = [0.0] * 64
    analyze = [*flipline, "analyze", "-", "--json", "--depth", "2", "--moves", "1"]
    with subprocess.Popen(analyze, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as oracle:
        for number, moves in enumerate(games):
            print(json.dumps({"id": number, "moves": moves}), file=oracle.stdin, flush=True)
            answer = json.loads(oracle.stdout.readline())
            if "error" in answer:
                sys.exit(answer["error"]["message"])
            board, side = answer["position"].split()
            error = answer["moves"][0]["score"] - value(weights, board, side)
            weights = [weight + 0.003 * error * disc for weight, disc in zip(weights, features(board, side))]
    print(f"Labelled {len(games)} positions.")
    return weights


def serve(weights):
    """All the GTP that `rate` needs. It sends no passes, and asks only a side that can move."""
    board = START
    for line in sys.stdin:
        command, *words = line.split()
        side = "X" if words and words[0].startswith("b") else "O"
        reply = ""
        if command == "name":
            reply = "squares"
        elif command == "clear_board":
            board = START
        elif command == "play":
            board = after(board, side, "abcdefgh".index(words[1][0]) + 8 * (int(words[1][1]) - 1))
        elif command == "genmove":
            boards = {square: after(board, side, square) for square in range(64)}
            square = max(filter(boards.get, boards), key=lambda at: value(weights, boards[at], side))
            board, reply = boards[square], f"{'abcdefgh'[square % 8]}{square // 8 + 1}"
        print(f"= {reply}\n", flush=True)


if sys.argv[1:2] == ["--serve"]:
    serve(json.loads(sys.argv[2]))
else:
    flipline = sys.argv[1:] or ["flipline"]
    agent = shlex.join([sys.executable, __file__, "--serve", json.dumps(train(flipline))])
    lines = subprocess.check_output([*flipline, "rate", "--opponent", agent, "--seed", "1", "--json"], text=True)
    placing = json.loads(lines.splitlines()[-1])
    print("Level {level} ({levelLow} to {levelHigh}) after {games} games.".format(**placing))
