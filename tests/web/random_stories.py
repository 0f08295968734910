"""Stories that use all of the format, with a fault now and then. A seed always gives the same one."""
import random
from typing import Any

IDS = ["0", "hall", "__proto__", "钥匙", "10", "end"]
KEYS = ["1", "2", "12", "a", "A", "n", "go on", "1.5", "x)", "北", "__proto__", "é" * 32, "é" * 33]
VARIABLES = {"a": 3, "b": -7, "金": 999999999, "_c": 0, "lit": True, "__proto__": False, "who": "*Ann*"}
NUMBERS, FLAGS = ["a", "b", "金", "_c"], ["lit", "__proto__"]
WORDS = ["*", "*", "**", "**", "***", "****", " ", " ", "\n", "\n\n", "word", "门", "😀", "{{", "}}", "}",
         "\\*", "\\\\", "\\", "\u00a0", "\u3000", "\u2028", "\ufeff", "\v", "</script>", "*so*", "**no**"]
BREAKS = [", ", ", or ", "; ", "\n", ". ", "! ", ": ", "… ", "、", "。", "，", " ", ".", ",\u00a0"]
MARKS = [": ", ". ", ") ", ":", ".", "：", "）", " : "]
LABELS = ["Board", "Wait...", "at 10:30", "e.g. this", "2.5 miles", "走", "", "Run. ", "*Hide*", "{a}", "5"]


class Writer(random.Random):
    def number(self, depth: int, dice: bool) -> str:
        if depth == 0 or self.random() < 0.2:
            plain = [*NUMBERS, "0", "1", "2", "7", "1000000000"]
            return self.choice(plain + ["d6", "2d20", "d1000", "3d7"] * dice)
        a, b = self.number(depth - 1, dice), self.number(depth - 1, dice)
        return self.choice([f"{a} + {b}", f"{a} - {b}", f"{a} * {b}", f"{a} / {b}", f"({a}) / ({b})",
                            f"-({a})", f"min({a}, {b})", f"max({a}, {b})",
                            f"when({self.condition(depth - 1, dice)}, {a}, {b})"])

    def flag(self, depth: int, dice: bool) -> str:
        if depth == 0 or self.random() < 0.2:
            return self.choice([*FLAGS, "true", "false", f"visited('{self.choice(IDS)}')",
                                f"who {self.choice(['==', '!='])} {self.text(0)}"])
        a, b = self.condition(depth - 1, dice), self.condition(depth - 1, dice)
        compare = self.choice(["==", "!=", "<", "<=", ">", ">="])
        return self.choice([f"{a} and {b}", f"{a} or {b}", f"not ({a})", f"({self.flag(0, dice)}) == lit",
                            *[f"{self.number(depth - 1, dice)} {compare} {self.number(0, dice)}"] * 2])

    def condition(self, depth: int, dice: bool = False) -> str:
        return self.number(depth, dice) if self.random() < 0.2 else self.flag(depth, dice)

    def text(self, depth: int) -> str:
        if depth > 0:
            return f"when({self.condition(1)}, {self.text(0)}, {self.text(0)})"
        return self.choice(["who", "'*Ann*'", "''", "'0'", "'00'", "'it''s {x}'"])

    def assignments(self) -> str:
        return "; ".join(self.choice([
            f"{self.choice(NUMBERS)} {self.choice(['=', '+=', '-='])} {self.number(2, True)}",
            f"{self.choice(NUMBERS)} = {self.number(1, True)}",
            f"{self.choice(FLAGS)} = {self.flag(2, True)}", f"who = {self.text(self.randrange(2))}",
        ]) for _ in range(self.randint(1, 3)))

    def markup(self, depth: int) -> str:
        parts = self.choices(WORDS, k=self.randrange(4 + 8 * depth))
        for _ in range(self.randrange(3) if depth else 0):
            then = f"{{if {self.condition(2)}}} {self.markup(depth - 1)}"
            parts.insert(self.randint(0, len(parts)), self.choice([
                f"{{{self.number(3, False)}}}", f"{{{self.flag(2, False)}}}", f"{{{self.text(1)}}}",
                then + "{end}", f"{then}{{else if {self.condition(1)}}}*{{else}} {self.markup(0)}{{end}}"]))
        return "".join(parts)

    def prompt(self, keys: list[str]) -> str:
        offered = keys + self.choices(["3", "z", "ж", "N", "Well", *keys], k=3)
        self.shuffle(offered)
        return "".join(self.choice(["", "", "("]) + key + self.choice(MARKS) + self.choice(LABELS)
                       + self.choice(BREAKS) for key in offered)

    def some(self, *members: tuple[float, str, object]) -> dict[str, Any]:
        """Each member has its chance of being there, and a later one replaces an earlier."""
        return {name: value for chance, name, value in members if self.random() < chance}

    def option(self) -> dict[str, Any]:
        return self.some((1, "nextnode", self.choice(IDS[:-1])), (0.04, "nextnode", "end"),
                         (0.4, "text", self.markup(1)), (0.4, "if", self.condition(2)),
                         (0.4, "locked", self.markup(1)), (0.5, "set", self.assignments()),
                         (0.25, "once", True),
                         (0.03, "nextnode", "gone"), (0.03, "if", "a +"), (0.03, "set", "lit = 3"))

    def passage(self) -> dict[str, Any]:
        keys = self.sample(KEYS, self.randint(2, 6))
        values = "".join(f" {{{name}}}" for name in VARIABLES)
        return self.some((1, "textbody", self.markup(2) + values), (0.8, "optionbody", self.prompt(keys)),
                         (1, "options", {key: self.option() for key in keys}), (0.3, "title", self.markup(0)),
                         (0.5, "set", self.assignments()), (0.02, "set", "nobody = 1"),
                         (0.03, "textbody", "*open* {if a}"), (0.01, "options", 7))

    def story(self) -> dict[str, Any]:
        game = {name: self.passage() for name in IDS[:-1]}
        game["end"] = self.some((1, "textbody", self.markup(2)),
                                (0.7, "outcome", self.choice(["win", "lose"])))
        return self.some((1, "game", game), (0.9, "variables", VARIABLES))
