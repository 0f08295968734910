"""What a gamebook's instructions mean. It knows nothing of stories: only these words, and a sheet."""
import functools
import re
from typing import Any, Callable, Iterator

Meaning = Callable[[], Any]


class Sheet:
    def __init__(self, boxes: dict[str, list[str]], roll: Callable[[int], int]) -> None:
        self.roll = roll
        self.ticked = set[str]()
        self.boxes, self.ranges = dict[str, list[Any]](), dict[str, tuple[int, int]]()
        self.words = re.findall(r"☐ ?(\w+(?: \d+)?)", " ".join(boxes.get("Code Words", [])))
        self.visits = dict[int, int]()
        self.section = 0
        for heading, start in boxes.items():
            name, _, limits = heading.lstrip("☐☑ ").lower().partition(" (")
            numbers = [int(number) for number in re.findall(r"-?\d+", limits)]
            self.boxes[name] = [int(line) if re.fullmatch(r"-?\d+", line) else line.strip("“”")
                                for line in start]
            self.ranges[name] = (numbers[0] if limits.startswith(("from", "never below")) else -10 ** 9,
                                 numbers[-1] if limits.startswith(("from", "never above")) else 10 ** 9)
            if heading.startswith("☑"):
                self.ticked.add(name)

    def get(self, name: str) -> Any:
        """A number, or else all that is written in the box."""
        held = self.boxes[name]
        return held[0] if held and isinstance(held[0], int) else held

    def put(self, name: str, value: Any) -> None:
        low, high = self.ranges[name]
        self.boxes[name] = [max(low, min(high, value))] if isinstance(value, int) else list(value)

    def add(self, name: str, value: Any, sign: int = 1) -> None:
        self.put(name, plus(self.get(name), value, sign))

    def only_list(self) -> str:
        return next(name for name in self.boxes if not isinstance(self.get(name), int))


def plus(a: Any, b: Any, sign: int) -> Any:
    if isinstance(a, int):
        return a + sign * b
    return a + [item for item in b if item not in a] if sign > 0 else [item for item in a if item not in b]


def quotient(a: int, b: int) -> int:
    return int(a / b) if b else 0


def same(a: Any, b: Any) -> bool:
    """Capitals and punctuation do not matter."""
    return bool(a == b if isinstance(a, int) else fold("".join(a)) == fold("".join(b)))


def fold(text: str) -> str:
    return "".join(letter for letter in text.lower() if letter.isalnum())


def grammar(s: Sheet) -> dict[str, dict[str, Callable[..., Any]]]:
    """For each kind of phrase, its forms. Each is given the meanings of its parts, not yet worked out."""
    counts = {"two": 2, "three": 3}
    return {
        "condition": {
            "{condition} or {condition}": lambda a, b: a() or b(),
            "{condition} and {condition}": lambda a, b: a() and b(),
            "({condition})": lambda a: a(),
            "({condition} if {condition}, otherwise {condition})": lambda a, c, b: a() if c() else b(),
            "both or neither of ({condition}) and ({condition}) are so": lambda a, b: a() == b(),
            "just one of ({condition}) and ({condition}) is so": lambda a, b: a() != b(),
            "you have the code word {word}": lambda w: w() in s.ticked,
            "you do not have the code word {word}": lambda w: w() not in s.ticked,
            "you have none of the code words {words}": lambda w: not s.ticked & set(w()),
            "you have anything under {box}": lambda b: bool(s.get(b())),
            "you have nothing under {box}": lambda b: not s.get(b()),
            "there is a number under {box}": lambda b: bool(s.boxes[b()]),
            "you have at least {number} things under {box}": lambda n, b: len(s.get(b())) >= n(),
            "you have fewer than {number} things under {box}": lambda n, b: len(s.get(b())) < n(),
            "you have {item} under {box}": lambda i, b: i() in s.get(b()),
            "you do not have {item} under {box}": lambda i, b: i() not in s.get(b()),
            "you have the {item}": lambda i: i() in s.get(s.only_list()),
            "you do not have the {item}": lambda i: i() not in s.get(s.only_list()),
            "this is your first visit {where}": lambda w: s.visits[w()] == 1,
            "this is not your first visit {where}": lambda w: s.visits[w()] > 1,
            "{box} is ticked": lambda b: b() in s.ticked,
            "{box} is not ticked": lambda b: b() not in s.ticked,
            "{value} is at least {value}": lambda a, b: a() >= b(),
            "{value} is more than {value}": lambda a, b: a() > b(),
            "{value} is at most {value}": lambda a, b: a() <= b(),
            "{value} is less than {value}": lambda a, b: a() < b(),
            "{value} is one of {texts}": lambda a, b: any(same(a(), [text]) for text in b()),
            "{value} is none of {texts}": lambda a, b: not any(same(a(), [text]) for text in b()),
            "{value} is among {value}": lambda a, b: "".join(a()) in b(),
            "{value} is not among {value}": lambda a, b: "".join(a()) not in b(),
            "{value} is not {value}": lambda a, b: not same(a(), b()),
            "{value} is {value}": lambda a, b: same(a(), b()),
        },
        "lead": {
            "if {condition}": lambda c: c(),
            "on your first visit {where}": lambda w: s.visits[w()] == 1,
            "on later visits {where}": lambda w: s.visits[w()] > 1,
            "on visit {number} {where}": lambda n, w: s.visits[w()] == n(),
            "from visit {number} {where} onwards": lambda n, w: s.visits[w()] >= n(),
            "on visits {number}, {number}, {number} and so on {where}":
                lambda a, b, _, w: (s.visits[w()] - a()) % (b() - a()) == 0,
        },
        "where": {"here": lambda: s.section, "to {number}": lambda n: n()},
        "value": {
            "the remainder when {atom} is divided by {atom}":
                lambda a, b: (lambda x, y: x - y * quotient(x, y) if y else 0)(a(), b()),
            "the smaller of {atom} and {atom}": lambda a, b: min(a(), b()),
            "the larger of {atom} and {atom}": lambda a, b: max(a(), b()),
            "{atom} followed by {atom}":
                lambda *parts: ["".join(str(x) if isinstance(x := p(), int) else "".join(x) for p in parts)],
            "the thing under {atom} at place {atom}":
                lambda a, n: (lambda things, place: things[place - 1:place] if place > 0 else [])(a(), n()),
            "{atom} together with {atom}": lambda a, b: plus(a(), b(), 1),
            "{atom} without {atom}": lambda a, b: plus(a(), b(), -1),
            "{sum}": lambda a: a(),
        },
        "sum": {"{sum} + {product}": lambda a, b: a() + b(), "{sum} − {product}": lambda a, b: a() - b(),
                "{product}": lambda a: a()},
        "product": {"{product} × {atom}": lambda a, b: a() * b(),
                    "{product} ÷ {atom}": lambda a, b: quotient(a(), b()), "{atom}": lambda a: a()},
        "atom": {
            "{number}": lambda n: n(), "−{atom}": lambda a: -a(), "− {atom}": lambda a: -a(),
            "({value})": lambda a: a(),
            "({value} if {condition}, otherwise {value})": lambda a, c, b: a() if c() else b(),
            "the roll of {dice}": lambda d: d(), "{box}": lambda b: s.get(b()),
            "the number of things under {atom}": lambda a: len(a()),
            "blank": list, "nothing": list, "{texts}": lambda t: t(), "{word}": lambda w: [w()],
        },
        "dice": {
            "one die": lambda: s.roll(6), "one {number}-sided die": lambda f: s.roll(f()),
            "{item} {number}-sided dice": lambda n, f: sum(s.roll(f()) for _ in range(counts[n()])),
            "{item} dice": lambda n: sum(s.roll(6) for _ in range(counts[n()])),
        },
        "change": {
            "tick the code word {word}": lambda w: s.ticked.add(w()),
            "rub out the code word {word}": lambda w: s.ticked.discard(w()),
            "tick {box}": lambda b: s.ticked.add(b()),
            "rub out the tick for {box}": lambda b: s.ticked.discard(b()),
            "rub out everything under {box}": lambda b: s.put(b(), []),
            "roll {dice} and add the total to {box}": lambda d, b: s.add(b(), d()),
            "roll {dice} and take the total from {box}": lambda d, b: s.add(b(), d(), -1),
            "roll {dice} and note the total under {box}": lambda d, b: s.put(b(), d()),
            "set {box} to {value}": lambda b, v: s.put(b(), v()),
            "gain {atom} {box}": lambda n, b: s.add(b(), n()),
            "lose {atom} {box}": lambda n, b: s.add(b(), n(), -1),
            "add {value} to {box}": lambda v, b: s.add(b(), v()),
            "take {value} from {box}": lambda v, b: s.add(b(), v(), -1),
            "write {number} under {box}": lambda n, b: s.boxes[b()].append(n()),
            "write {item} under {box}": lambda i, b: s.add(b(), [i()]),
            "rub out {item} under {box}": lambda i, b: s.add(b(), [i()], -1),
            "gain the {item}": lambda i: s.add(s.only_list(), [i()]),
            "lose the {item}": lambda i: s.add(s.only_list(), [i()], -1),
        },
    }


class English:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet, self.forms = sheet, grammar(sheet)
        self.understand = functools.cache(self._understand)

    def name(self, kind: str, words: str) -> Any:
        """What a phrase with no parts stands for, or None."""
        if kind == "box":
            return words.lower() if words.lower() in self.sheet.boxes else None
        if kind == "word":
            return words if re.fullmatch(r"[A-Z][a-z]+( \d+)?", words) else None
        if kind == "words":
            return words.split(", ") if re.fullmatch(r"[A-Z]\w+(, [A-Z]\w+)+", words) else None
        if kind == "texts":
            return re.findall("“(.*?)”", words) if re.fullmatch("(, “[^”]*”)+", ", " + words) else None
        if kind == "item":
            return None if re.search(r"[(),;]|\b(and|or|under|is)\b", words) else words
        return int(words) if words.isdigit() else None

    def match(self, form: list[str], words: str) -> Iterator[list[Meaning]]:
        """form has plain words and kinds of phrase by turns."""
        if len(form) == 1:
            if words == form[0]:
                yield []
        elif words.startswith(form[0]):
            rest = words[len(form[0]):]
            is_last = len(form) == 3
            for end in [len(rest) - len(form[2])] if is_last else range(1, len(rest)):
                if rest.startswith(form[2], end) and (part := self.understand(form[1], rest[:end])):
                    yield from ([part, *others] for others in self.match(form[2:], rest[end:]))

    def _understand(self, kind: str, words: str) -> Meaning | None:
        if kind not in self.forms:
            value = self.name(kind, words)
            return None if value is None else lambda: value
        for form, meaning in self.forms[kind].items():
            for parts in self.match(re.split("[{}]", form), words):
                return functools.partial(meaning, *parts)
        return None

    def do(self, kind: str, words: str) -> Any:
        meaning = self.understand(kind, words)
        assert meaning, f"no {kind}: {words}"
        return meaning()
