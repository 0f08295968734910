"""Random stories with all the logic of the format, in words that are easy to tell apart in print."""
import random
from typing import Any

IDS = [f"p{i}" for i in range(9)]
ANSWERS = ["echo", "Sesame", "moon"]
ITEMS = ["key", "rope", "lamp"]


class Writer(random.Random):
    def number(self, depth: int, dice: bool = False) -> str:
        if depth == 0:
            return self.choice(["gold", "luck", "tally", "roll", "1", "2", "3", "count(bag)", "count(clues)",
                                "visits()", f"visits('{self.choice(IDS)}')"] + ["d6", "2d6", "d20"] * dice)
        a, b = self.number(depth - 1, dice), self.number(self.randrange(depth), dice)
        return self.choice([f"{a} + {b}", f"{a} - ({b})", f"({a}) * {b}", f"{a} / ({b})", f"({a}) % {b}",
                            f"-({a})", f"min({a}, {b})", f"max({a}, {b})",
                            f"when({self.condition(0)}, {a}, {b})", a, a, a])

    def condition(self, depth: int) -> str:
        if depth > 0 and self.random() < 0.6:
            a, b = self.condition(depth - 1), self.condition(depth - 1)
            return self.choice([f"{a} and {b}", f"({a} or {b})", f"not ({a} and {b})", f"not ({a} or {b})",
                                f"(not ({a})) == (not ({b}))"])
        sign = self.choice(["==", "!=", "<", "<=", ">", ">="])
        return self.choice([
            "lit", "not lit", "sworn", "cloak", f"visited('{self.choice(IDS)}')", "visits() == 1",
            "visits() > 1", *[f"{self.number(depth)} {sign} {self.number(0)}"] * 4, "tally",
            f"'{self.choice(ITEMS)}' {self.choice(['in', 'not in'])} {self.choice(['bag', 'clues'])}",
            f"item(bag, {self.randint(1, 2)}) == '{self.choice(ITEMS)}'",
            "culprit == 'cook'", "culprit != 'vicar'", "word == ''", "matches(word, 'echo', 'sesame')"])

    def change(self) -> str:
        return self.choice([
            *[f"{self.choice(['gold', 'luck', 'tally'])} {self.choice(['+=', '-=', '='])} "
              + self.number(self.randrange(3), True)] * 3, "gold += 2", "luck -= 1", "roll = 2d6",
            f"{self.choice(['lit', 'sworn', 'cloak'])} = "
            + self.choice(["true", "false", f"not ({self.condition(1)})"]),
            *[f"{self.choice(['bag', 'clues'])} {self.choice(['+=', '+=', '-='])} "
              f"'{self.choice(ITEMS)}'"] * 2,
            f"word = item({self.choice(['bag', 'clues'])}, {self.number(0)})",
            "bag = ['rope']", "clues = []", "culprit = 'cook'", "culprit = when(d6 > 3, 'vicar', 'maid')"])

    def changes(self, depth: int = 2) -> list[Any]:
        return [{"if": self.condition(1), "set": self.changes(depth - 1)} if depth and self.random() < 0.25
                else self.change() for _ in range(self.randint(1, 2))]

    def words(self, most: int) -> str:
        return " ".join(f"w{self.randrange(1000)}" for _ in range(self.randint(1, most)))

    def sentence(self, depth: int) -> str:
        if depth == 0:
            return f"A {self.words(12)}."
        a, b, c = (self.sentence(self.randrange(depth)) for _ in range(3))
        return self.choice([
            f"{{if {self.condition(1)}}}{a}{{end}}", f"{{if {self.condition(1)}}}{{else}}{a}\n\n{b}{{end}}",
            f"{{if {self.condition(1)}}}{a}{{else if {self.condition(0)}}}{b}{{else}}{c}{{end}}",
            f"{{sequence {a}|{b}|{c}}}", f"{{cycle {a}||{b}}}", f"{{any A {self.words(3)}.|A w1.}}",
            f"The *{{if {self.condition(0)}}}{self.words(2)}{{else}}{self.words(2)}{{end}}* one.",
            f"It is {{{self.choice(['gold', 'word', 'culprit', 'bag', 'gold * 2', 'lit'])}}}.",
            f"{a} {b}", f"{a}\n\n{b}"])

    def branches(self, is_sure: bool) -> list[dict[str, str]]:
        branches = [{"if": self.condition(1), "nextnode": self.choice(IDS)}
                    for _ in range(self.randint(1, 2))]
        return branches + [{"nextnode": self.choice(IDS)}] * is_sure

    def some(self, *members: tuple[float, str, object]) -> dict[str, Any]:
        return {name: value for chance, name, value in members if self.random() < chance}

    def option(self) -> dict[str, Any]:
        way: Any = self.choice([*[{"nextnode": self.choice(IDS)}] * 4, {"nextnode": self.branches(True)},
                                {"call": self.choice(IDS)}, {"return": True}, {"reply": self.sentence(1)},
                                {"set": self.changes()}])
        return self.some((1, "text", self.words(3)), (0.3, "if", self.condition(2)), (0.2, "once", True),
                         (0.2, "locked", "Not yet"), (0.3, "reply", self.sentence(2)),
                         (0.4, "set", self.changes()),
                         (0.15, "ask", self.choice(["word", "gold"]))) | dict(way)

    def passage(self) -> dict[str, Any]:
        options = {str(i): self.option() for i in range(2, self.randint(3, 5))}
        return self.some((1, "textbody", self.sentence(0) + " " + self.sentence(2)),
                         (0.2, "textbody", "{include 'shared'} " + self.sentence(1)),
                         (0.3, "title", self.words(2)), (0.4, "set", self.changes()),
                         (0.15, "divert", self.branches(False)),
                         (1, "options", {"1": {"text": "On", "nextnode": self.choice(IDS)}} | options))

    def story(self) -> dict[str, Any]:
        game = {name: self.passage() for name in IDS}
        game |= {"shared": {"textbody": self.sentence(2)}, "end": {"textbody": "Over.", "outcome": "lose"}}
        variables = {"bag": {"start": ["rope"], "label": "Pockets"}, "gold": {"start": 3, "label": "Gold"},
                     "luck": {"start": 2, "min": 0, "max": 5, "label": "Good luck"}, "tally": 0, "roll": 0,
                     "lit": False, "sworn": True, "cloak": {"start": True, "label": "Cloak"},
                     "clues": self.choice([[], {"start": [], "label": "Clues"}]),
                     "culprit": "maid", "word": ""}
        last = {"if": f"gold > 8 and {self.condition(0)}", "nextnode": "end"}
        return self.some((1, "talestead", 2), (1, "start", "p0"), (1, "variables", variables),
                         (1, "game", game), (0.5, "options", {"n": self.option()}),
                         (0.6, "divert", [*self.branches(False), last]))
