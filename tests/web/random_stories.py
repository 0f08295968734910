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


# Spellings that matches() takes for one another, and some that it must not.
SPELLINGS = ["echo", " ÉCHO! ", "e\u0301cho", "an  echo", "ice-cream", "Ice Cream", "icecream", "Straße",
             "STRASSE", "Øl", "ol", "ΟΔΌΣ", "οδος", "İstanbul", "ıstanbul", "Ёж", "еж", "שָׁלוֹם", "שלום",
             "ｅｃｈｏ", "が", "か", "कि", "क", "“ǆ”", "ﬁn", "fin", "3 apples", "ß", "ⅷ", "æon", "aeon", "", "…"]
ITEMS = ["key", "rope", "*lamp*", "钥匙", "a, b", "", "__proto__", "<<run 1>> [[x]] $a"]
LISTS = ["bag", "clues"]
SHARED_KEYS = ["n", "1", "7", "i"]
VARIABLES_2 = {**VARIABLES, "a": {"start": 3, "min": -5, "max": 9, "label": "Nerve"},
               "b": {"start": -7, "max": 50}, "_c": {"start": 0, "min": 0}, "word": "echo",
               "bag": {"start": [], "label": "Pockets"}, "clues": ITEMS}
ANSWERS = [*SPELLINGS, "0", "3", "-2", "+4", " 7\t", "−1", "٤", "９", "𝟗", "-0", "60", "2.5", "-",
           "99999999999", "9999999999x", "x" * 200, "😀" * 200, "x" * 201, "a\nb\x7f", "\u3000{a} *b*\u00a0",
           "</script><b>", "<<set $a to 1>> $a [[end]] ''x''", "&amp; %s"]


class Format2Writer(Writer):
    """Adds every form of format 2. A passage's text includes only later ones, but for a rare circle."""

    def number(self, depth: int, dice: bool) -> str:
        if self.random() < 0.75:
            return super().number(depth, dice)
        if depth == 0:
            return self.choice(["visits()", f"visits('{self.choice(IDS)}')", f"count({self.items(0)})"])
        return f"{self.number(depth - 1, dice)} % {self.number(depth - 1, dice)}"

    def flag(self, depth: int, dice: bool) -> str:
        if self.random() < 0.7:
            return super().flag(depth, dice)
        spellings = ", ".join(f"'{word}'" for word in self.sample(SPELLINGS, self.randint(1, 12)))
        return self.choice([f"'{self.choice(ITEMS)}' {self.choice(['in', 'not in'])} {self.choice(LISTS)}",
                            f"word in {self.items(1)}", f"matches(word, {spellings})",
                            f"item({self.items(1)}, {self.randrange(4)}) == '{self.choice(ITEMS)}'",
                            f"matches('{self.choice(SPELLINGS)}', who, {spellings})"])

    def items(self, depth: int) -> str:
        if depth == 0:
            return self.choice(LISTS)
        other = self.choice([f"'{self.choice(ITEMS)}'", "word", "['key', 'rope']", *LISTS])
        return f"{self.items(depth - 1)} {self.choice('++-')} {other}"

    def text(self, depth: int) -> str:
        if depth == 0 or self.random() < 0.3:
            return self.choice([super().text(depth), "word"])
        return self.choice([f"capital({self.text(0)})", f"capital('{self.choice(SPELLINGS)}')",
                            f"{self.text(0)} + {self.number(0, False)}", f"1 + 2 + {self.text(0)} + 1 + 2",
                            f"join({self.items(1)}, {self.text(0)})",
                            f"item({self.items(1)}, {self.number(0, False)})"])

    def change(self) -> str:
        return self.choice([
            self.assignments(), self.assignments(), f"word = {self.text(1)}",
            f"{self.choice(LISTS)} {self.choice(['+=', '+=', '-='])} '{self.choice(ITEMS)}'",
            f"{self.choice(LISTS)} = {self.choice([self.items(2), self.items(1), '[]'])}"])

    def changes(self, depth: int = 2) -> list[Any]:
        return [{"if": self.condition(1), "set": self.changes(depth - 1)} if depth and self.random() < 0.3
                else self.change() for _ in range(self.randint(1, 3))]

    def prose(self, depth: int, includes: list[str]) -> str:
        def alternatives() -> str:
            words = ["one", "", "*two* ", "a\\|b", "{a}", "\n\n", "{if lit}x|y{end}", "{any p|q}"]
            kind = self.choice(["sequence", "cycle", "any"])
            return f"{{{kind} {'|'.join(self.choices(words, k=self.randint(2, 5)))}}}"
        extras = [alternatives(), alternatives(), f"{{{self.items(1)}}}", f"{{{self.text(1)}}}",
                  *[f"{{include '{name}'}}" for name in includes[:2]]]
        return " ".join([self.markup(depth), *self.sample(extras, self.randrange(4))])

    def branches(self, is_sure: bool) -> list[dict[str, str]]:
        branches = [{"if": self.condition(2), "nextnode": self.choice(IDS[:-1])}
                    for _ in range(self.randint(1, 2))]
        return branches + [{"nextnode": self.choice(IDS[:-1])}] * is_sure

    def option(self) -> dict[str, Any]:
        option = super().option()
        target = option.pop("nextnode")
        way = self.choice([{"nextnode": target}, {"nextnode": self.branches(self.random() < 0.97)},
                           {"call": target}, {"return": True}, {"reply": self.prose(1, IDS[3:])},
                           {"set": self.changes()}])
        return option | way | self.some(
            (0.3, "reply", self.prose(0, IDS[2:])), (0.3, "set", self.changes()),
            (0.3, "ask", self.choice(["word", "word", "who", *NUMBERS])))

    def story(self) -> dict[str, Any]:
        game = super().story()["game"]
        for i, name in enumerate(IDS[:-1]):
            game[name]["textbody"] += " {word} {bag} " + self.prose(0, IDS[i + 1:])
            game[name] |= self.some((0.3, "set", self.changes()), (0.01, "textbody", f"{{include '{name}'}}"),
                                    (0.2, "divert", self.branches(self.random() < 0.1)))
        shared = {key: self.option() for key in self.sample(SHARED_KEYS, 3)}
        return self.some((1, "talestead", 2), (1, "game", game), (1, "variables", VARIABLES_2),
                         (0.7, "status", self.prose(1, IDS[4:])), (0.7, "options", shared),
                         (0.6, "divert", self.branches(False)))


def limit_stories() -> dict[str, dict[str, Any]]:
    """By a part of the message with which every long play of it stops."""
    def story(**passage: Any) -> dict[str, Any]:
        return {"talestead": 2, "variables": {"t": "é😀", "n": 0, "bag": []},
                "game": {"0": {"textbody": "{n} {count(bag)}", **passage}}}
    return {
        "10,000 characters.": story(options=[{"set": "t += t; n += d6", "reply": "{n}"}]),
        "A text in a variable": story(options=[{"set": "t = " + " + ".join(["t"] * 400), "nextnode": "0"}]),
        "1,000 items": story(set="n += 1; bag += 'a' + n; bag += 'b' + n", options=["0"],
                             divert=[{"if": "n % 125 != 0", "nextnode": "0"}]),
        "8 deep": story(set="n += 1", options=[{"call": "0"}]),
        "in a circle": story(set="n += 1", options=["0"], divert=[{"if": "n > 2", "nextnode": "0"}]),
    }
