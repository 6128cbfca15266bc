"""Has Z3 recheck the formulas that `game --pattern` proves, and times both on the same claims.

Z3 gets the rule through Python's own parser, so it shares no code with the prover. It checks that a
position meets the formula exactly if it is not already won and has no move to one that does. It
does not check that play ends. A file of JSON lines with `rule` and `setup` replaces the games here.
"""

import ast
import json
import operator
import os
import re
import statistics
import subprocess
import sys
import time
from functools import reduce
from itertools import pairwise
from pathlib import Path
from typing import Any

import z3

LASTMOVE = os.environ.get("LASTMOVE", str(Path(__file__).parent.parent / "target/release/lastmove"))
SECONDS = 10

NIM = "(a, b) -> (a-k, b) for k in 1..a; (a, b-k) for k in 1..b"
GAMES: list[tuple[str, list[str]]] = [
    (NIM, []),
    (NIM, ["--misere"]),
    (NIM + "; (a-3, b-3)", []),
    ("(a, b) -> (a-1, b); (a, b-1); (a-1, b-1)", []),
    ("(a, b) -> (a-2, b+1); (a-2, b-1); (a+1, b-2); (a-1, b-2)", []),
    (
        "(a, b) -> (k, min(b, k)) for k in 1..a-1; (a, k) for k in 0..b-1",
        ["--where", "a >= 1 and a >= b"],
    ),
    (
        "(a, b, c) -> (a-k, b, c) for k in 1..a; (a+k, b-k, c) for k in 1..b; "
        "(a, b+k, c-k) for k in 1..c",
        [],
    ),
    ("n -> n-k for k in {3, 4, 6, 9}", []),
    ("n -> n-k for k in 1..19", ["--misere"]),
    ("n -> n-1; n-2; n/2 if n > 0 and n % 2 == 0", []),
]

OPERATORS: dict[type, Any] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Mod: operator.mod,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
}
Names = dict[str, Any]


class InexpressibleError(Exception):
    """Something, such as `xor`, that is not linear integer arithmetic."""


def parse(text: str) -> ast.expr:
    try:
        return ast.parse(text.strip(), mode="eval").body
    except SyntaxError:
        raise InexpressibleError from None


def truth(node: ast.expr, names: Names) -> Any:
    found = value(node, names)
    return found if z3.is_bool(found) else found != 0


def value(node: ast.expr, names: Names) -> Any:
    match node:
        case ast.Constant(int(number)):
            return z3.IntVal(number)
        case ast.Name(name):
            return names[name]
        case ast.UnaryOp(ast.USub(), operand):
            return -value(operand, names)
        case ast.UnaryOp(ast.Not(), operand):
            return z3.Not(truth(operand, names))
        case ast.BinOp(left, op, right) if type(op) in OPERATORS:
            return OPERATORS[type(op)](value(left, names), value(right, names))
        case ast.BoolOp(op, operands):
            join = z3.And if isinstance(op, ast.And) else z3.Or
            return join([truth(operand, names) for operand in operands])
        case ast.Compare(item, [ast.In()], [ast.Set(items)]):
            return z3.Or([value(item, names) == value(each, names) for each in items])
        case ast.Compare(_, [ast.In()], _):
            raise InexpressibleError
        case ast.Compare(first, ops, rest):
            sides = [value(side, names) for side in [first, *rest]]
            return z3.And([OPERATORS[type(op)](*sides[i : i + 2]) for i, op in enumerate(ops)])
        case ast.IfExp(test, then, otherwise):
            return z3.If(truth(test, names), value(then, names), value(otherwise, names))
        case ast.Call(ast.Name("abs"), [operand]):
            return z3.Abs(value(operand, names))
        case ast.Call(ast.Name("min" | "max" as name), operands):
            keeps = operator.le if name == "min" else operator.ge
            values = [value(operand, names) for operand in operands]
            return reduce(lambda a, b: z3.If(keeps(a, b), a, b), values)
    raise InexpressibleError


def clause(text: str, names: Names) -> tuple[str, Names, list[Any], Any]:
    """Its action, the names in scope there, its loops' variables, and where it applies."""
    cuts = [it.start() for it in re.finditer(" (for|if) ", text)]
    cuts = [cut for cut in cuts if text.count("(", 0, cut) == text.count(")", 0, cut)]
    action, *qualifiers = (text[a:b].strip() for a, b in pairwise([0, *cuts, len(text)]))
    names, bound, conditions = dict(names), [], []
    for qualifier in qualifiers:
        word, _, condition = qualifier.partition(" ")
        if word == "for":
            name = condition.partition(" ")[0]
            names[name] = z3.FreshInt(name)
            bound.append(names[name])
            condition = re.sub(r"^(\w+) in (.+)\.\.(.+)", r"\2 <= \1 <= \3", condition)
        conditions.append(truth(parse(condition), names))
    return action, names, bound, z3.And(conditions)


def faults(rule: str, setup: list[str], formula: str) -> list[Any]:
    """Conditions that no position meets if the formula is right."""
    head, clauses = rule.split("->")
    parts = re.findall(r"\w+", head)
    here = {part: z3.Int(part) for part in parts}
    where = parse(setup[setup.index("--where") + 1] if "--where" in setup else "1")
    claim = parse(formula)
    over, won = z3.BoolVal(False), z3.BoolVal(False)
    any_move, winning_move, ways_out = [], [], []
    for text in clauses.split(";"):
        action, names, bound, applies = clause(text, here)
        if action in ("win", "lose") and bound:
            raise InexpressibleError
        if action in ("win", "lose"):
            won = z3.Or(won, z3.And(applies, z3.Not(over), action == "win"))
            over = z3.Or(over, applies)
            continue
        left = parse(action)
        terms = left.elts if isinstance(left, ast.Tuple) else [left]
        there = {part: value(term, names) for part, term in zip(parts, terms, strict=True)}
        move = z3.And(applies, *(number >= 0 for number in there.values()))
        wins = z3.And(move, truth(claim, there))
        any_move.append(z3.Exists(bound, move) if bound else move)
        winning_move.append(z3.Exists(bound, wins) if bound else wins)
        ways_out.append(z3.And(move, z3.Not(truth(where, there))))
    stuck = z3.And(z3.Not(z3.Or(any_move)), "--misere" in setup)
    is_won = z3.If(over, won, z3.Or(stuck, *winning_move))
    is_position = z3.And(truth(where, here), *(number >= 0 for number in here.values()))
    if z3.Solver().check(is_position, z3.Not(over), z3.Or(ways_out)) != z3.unsat:
        raise InexpressibleError
    claimed = truth(claim, here)
    return [
        z3.And(is_position, claimed, is_won),
        z3.And(is_position, z3.Not(z3.Or(claimed, is_won))),
    ]


def recheck(conditions: list[Any]) -> str:
    for condition in conditions:
        solver = z3.Solver()
        solver.set(timeout=SECONDS * 1000)
        solver.add(condition)
        verdict = solver.check()
        if verdict != z3.unsat:
            return "refuted" if verdict == z3.sat else "undecided"
    return "confirmed"


def ask(rule: str, *words: str) -> dict[str, Any]:
    command = [LASTMOVE, "game", rule, *words, "--format", "json"]
    answer: dict[str, Any] = json.loads(
        subprocess.run(command, capture_output=True, check=True).stdout
    )
    return answer


def main() -> None:
    games = GAMES
    if len(sys.argv) > 1:
        lines = Path(sys.argv[1]).read_text(encoding="utf-8").splitlines()
        games = [(game["rule"], game["setup"]) for game in map(json.loads, lines)]
    times: dict[str, list[tuple[float, float]]] = {"confirmed": [], "undecided": []}
    for rule, setup in games:
        formula = ask(rule, *setup, "--pattern")["formula"]
        try:
            conditions = faults(rule, setup, formula or "")
        except InexpressibleError:
            continue
        started = time.perf_counter()
        ours = ask(rule, *setup, "--claim", formula)["verdict"]
        between = time.perf_counter()
        theirs = recheck(conditions)
        if ours != "proved" or theirs == "refuted":
            raise SystemExit(f"{rule}: {formula} is {ours}, and {theirs} by Z3")
        times[theirs].append((time.perf_counter() - between, between - started))
    print(f"\n### Proved formulas of {len(games)} games, rechecked by Z3\n")
    print("| Z3's verdict | Formulas | Z3, median | In all | lastmove, median | In all |")
    print("|---|--:|--:|--:|--:|--:|")
    for verdict, pairs in times.items():
        sides = zip(*pairs, strict=True)
        cells = " | ".join(f"{statistics.median(it) * 1e3:.0f}ms | {sum(it):.2f}s" for it in sides)
        print(f"| {verdict} | {len(pairs)} | {cells or ' | | | '} |")


if __name__ == "__main__":
    main()
