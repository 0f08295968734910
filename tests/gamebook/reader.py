"""Plays a printed gamebook with pencil and dice, by the rules on its first page."""
import random
import re
from dataclasses import dataclass

from gamebook.english import English, Sheet, fold
from gamebook.printed import CLOSE, OPEN, Book, Paragraph

ANY = ("either", "or", "if you like")
MAX_TURNS = 300  # between two choices


class Turn(Exception):
    def __init__(self, section: int, arrives: bool) -> None:
        self.section, self.arrives = section, arrives


@dataclass
class Choice:
    label: str
    clauses: str
    is_once: bool


def lower(words: str) -> str:
    return words[:1].lower() + words[1:]


class Reader:
    """seen is a pattern for the letters of all the prose that was read since the last choice."""

    def __init__(self, book: Book, dice: random.Random, answers: list[str]) -> None:
        self.book, self.dice, self.known_answers = book, dice, answers
        self.rolls, self.answers, self.taken = list[int](), list[str](), set[tuple[int, str]]()
        self.sheet = Sheet(book.boxes, self.roll)
        self.english = English(self.sheet)
        self.choices, self.seen = list[Choice](), ""
        self.place = 0  # the last section that had choices
        self.is_lost = False
        self.go(Turn(1, True))

    def roll(self, faces: int) -> int:
        self.rolls.append(self.dice.randint(1, faces))
        return self.rolls[-1]

    def go(self, turn: Turn) -> None:
        for _ in range(MAX_TURNS):
            try:
                self.choices = []
                self.sheet.visits[turn.section] = self.sheet.visits.get(turn.section, 0) + turn.arrives
                if any(paragraph.is_choice for paragraph in self.book.sections[turn.section]):
                    self.place = turn.section
                self.read(turn.section, turn.arrives)
                return
            except Turn as following:
                turn = following
        self.is_lost = True

    def choose(self, choice: Choice) -> None:
        self.seen = ""
        if choice.is_once:
            self.taken.add(self.identify(choice.label))
        try:
            self.obey(choice.clauses)
            raise AssertionError(f"it leads nowhere: {choice}")
        except Turn as turn:
            self.go(turn)

    def identify(self, label: str) -> tuple[int, str]:
        """A choice that is offered everywhere has a letter for its key, which its label begins with."""
        return 0 if label[1].isalpha() else self.place, label.split()[0]

    def holds(self, lead: str, before: bool, arrives: bool = True) -> tuple[bool, bool]:
        """Whether this lead is for the reader, and whether it or one just before it was."""
        if lead == "on arriving" or lead in ANY:
            return arrives or lead in ANY, False
        if not lead.startswith("otherwise"):
            held = bool(self.english.do("lead", lead))
            return held, held
        held = not before and (lead == "otherwise" or self.english.do("lead", lead[len("otherwise, "):]))
        return held, before or held

    def split_lead(self, sentence: str) -> tuple[str, str]:
        for comma in reversed([found.start() for found in re.finditer(", ", sentence)]):
            lead = sentence[:comma]
            if lead in ("otherwise", "on arriving") or self.english.understand(
                    "lead", lead.removeprefix("otherwise, ")):
                return lead, sentence[comma + 2:]
        return "", sentence

    def obey(self, clauses: str) -> None:
        for clause in clauses.split("; "):
            if found := re.fullmatch(r"turn to (\d+)", clause):
                raise Turn(int(found[1]), True)
            if found := re.fullmatch(r"read (\d+)", clause):
                section = self.sheet.section
                self.read(int(found[1]), True)
                self.sheet.section = section
            elif found := re.fullmatch(r"go back to (.*) and (read on|choose again)", clause):
                if found[2] == "choose again":
                    raise Turn(int(found[1]) if found[1].isdigit() else self.place, False)
            elif found := re.fullmatch("rub out the last number under (.*), and go back to that section",
                                       clause):
                raise Turn(self.sheet.boxes[found[1].lower()].pop(), False)
            elif found := re.fullmatch("write (your answer|a number) under (.*)", clause):
                self.answer(found[2].lower(), found[1] == "a number")
            else:
                self.english.do("change", clause)

    def answer(self, box: str, is_number: bool) -> None:
        self.sheet.put(box, self.dice.randint(0, 6) if is_number else [self.dice.choice(self.known_answers)])
        self.answers.append(str(self.sheet.boxes[box][0]))

    def pattern(self, text: str) -> str:
        """For prose with its brackets worked out."""
        pattern = ""
        stack = list[tuple[bool, bool, bool]]()  # for each bracket: is read, one was, is any of several
        for piece in re.split(f"({OPEN}.*?{CLOSE})", text):
            if not piece.startswith(OPEN):
                if all(is_read for is_read, _, _ in stack):
                    pattern += f"(?:{fold(piece)})" + "?" * any(is_any for _, _, is_any in stack)
                continue
            for sign, words in re.findall(r"([][|])([^][|]*)", piece[1:-1]):
                before = stack.pop()[1] if sign != "[" else False
                if words.strip().endswith(":"):
                    stack.append((*self.holds(words.strip()[:-1], before), words.strip()[:-1] in ANY))
                elif sign == "[":
                    pattern += self.fill_in(words.strip()) * all(is_read for is_read, _, _ in stack)
                    stack.append((True, True, False))
        return pattern

    def fill_in(self, words: str) -> str:
        if words.startswith("whether "):
            return str(bool(self.english.do("condition", words[len("whether "):]))).lower()
        value = self.english.do("value", words)
        return fold(str(value)) if isinstance(value, int) else "(?:and)?".join(map(fold, value))

    def offer(self, text: str) -> None:
        found = re.fullmatch(rf"(.*?)(\(once only\) )?— (.*?)\.(?: \(If not:.*)?{CLOSE}", text)
        assert found, text
        label = found[1].removesuffix(OPEN) + CLOSE * (not found[1].endswith(OPEN))
        lead, clauses = self.split_lead(found[3])
        if (clauses != "this way is closed" and self.identify(label) not in self.taken
                and (not lead or self.holds(lead, False)[0])):
            self.choices.append(Choice(label, clauses, bool(found[2])))

    def follow(self, paragraph: Paragraph, before: bool, arrives: bool) -> tuple[bool, bool]:
        """Returns what holds() does."""
        if found := re.fullmatch(rf"{OPEN}([^[{CLOSE}]*?):( ?\[.*?| ?){CLOSE}(.*)", paragraph.text):
            held, before = self.holds(lower(found[1]), before, arrives)
            is_any = lower(found[1]) in ANY
            if held:
                self.seen += f"(?:{self.pattern(OPEN + found[2] + CLOSE + found[3])})" + "?" * is_any
            return held, before
        if found := re.fullmatch(rf"{OPEN}([^[{CLOSE}]*)\.{CLOSE}", paragraph.text):
            lead, clauses = self.split_lead(lower(found[1]))
            held, before = self.holds(lead, before, arrives) if lead else (True, False)
            for sentence in clauses.split(". ") * held:
                self.obey(lower(sentence))
            return held, before
        self.seen += self.pattern(paragraph.text)
        return True, False

    def read(self, section: int, arrives: bool) -> None:
        self.sheet.section = section
        was_held, passed_over = dict[int, bool](), None
        for paragraph in self.book.sections[section]:
            if passed_over is not None and paragraph.depth > passed_over:
                continue
            if paragraph.is_choice:
                self.offer(paragraph.text)
                continue
            held, was_held[paragraph.depth] = self.follow(
                paragraph, was_held.get(paragraph.depth, False), arrives)
            passed_over = None if held else paragraph.depth
