"""Stories in the shapes of real games, for the checker's tests and benchmarks.

Each function takes a source of randomness and a size, and its docstring says what is true of the story
at any size and seed.
"""
import json
import random
from typing import Any, Callable, Optional

Json = dict[str, Any]


class Game:
    """A story being written. Passages come into being when they are first named."""

    def __init__(self, **variables: Any) -> None:
        self.variables = variables
        self.passages: dict[str, Json] = {}
        self.everywhere: Json = {}

    def passage(self, name: str, **members: Any) -> Json:
        found = self.passages.setdefault(name, {"textbody": f"At {name}."})
        found.update(members)
        return found

    def link(self, source: str, target: str, when: Optional[str] = None, then: Optional[str] = None,
             once: bool = False) -> None:
        option = {"text": f"To {target}", "nextnode": target, "if": when, "set": then, "once": once}
        self.passage(source).setdefault("options", []).append({k: v for k, v in option.items() if v})
        self.passage(target)

    def offer(self, source: str, **members: Any) -> None:
        """A choice of format 2. A member that is a word of Python's has a _ after it."""
        self.everywhere["talestead"] = 2
        option = {name.rstrip("_"): value for name, value in members.items() if value}
        self.passage(source).setdefault("options", []).append({"text": "Do it", **option})

    def text(self, **outcomes: str) -> str:
        for name, outcome in outcomes.items():
            self.passage(name, outcome=outcome)
        return json.dumps({"start": next(iter(self.passages)), "variables": self.variables,
                           **self.everywhere, "game": self.passages})


def collect(dice: random.Random, size: int = 40) -> str:
    """Relics lie in rooms off a hall, some behind others. The win needs all, and one can be pawned."""
    relics = [f"relic{i}" for i in range(size)]
    game = Game(**dict.fromkeys(relics, False))
    for i, relic in enumerate(relics):
        game.link("hall", f"room{i}")
        game.link(f"room{i}", "hall", dice.choice(relics[:i]) if i and dice.random() < 0.25 else None,
                  f"{relic} = true", once=True)
        game.link(f"room{i}", "hall")
    pawned = dice.choice(relics)
    game.link("hall", "hall", pawned, f"{pawned} = false")
    game.link("hall", "won", " and ".join(relics))
    game.link("hall", "lost")
    return game.text(won="win", lost="lose")


def tally(dice: random.Random, size: int = 40) -> str:
    """As collect, but a counter stands in for the flags, and paying a toll makes the win impossible."""
    game = Game(found=0)
    for i in range(size):
        game.link("hall", f"room{i}")
        game.link(f"room{i}", "hall", f"found >= {dice.randrange(i // 2 + 1)}", "found += 1", once=True)
        game.link(f"room{i}", "hall")
    game.link("hall", "hall", "found > 0", "found -= 1", once=True)
    game.link("hall", "won", f"found == {size}")
    game.link("hall", "lost")
    return game.text(won="win", lost="lose")


def flags(dice: random.Random, size: int = 30) -> str:
    """Oaths are sworn or refused early, and recalled late. Only `never` cannot be reached."""
    game = Game(**{f"oath{i}": False for i in range(size)})
    for i in range(size):
        for side, effect in (("sworn", f"oath{i} = true"), ("refused", None)):
            game.link(f"scene{i}", f"{side}{i}", then=effect)
            game.link(f"{side}{i}", f"scene{i + 1}")
    for i in range(size, 2 * size):
        game.link(f"scene{i}", f"memory{i}", "oath{} and not oath{}".format(*dice.sample(range(size), 2)))
        game.link(f"scene{i}", f"scene{i + 1}")
        game.link(f"memory{i}", f"scene{i + 1}")
    game.link(f"scene{2 * size}", "never", "oath{0} and visited('refused{0}')".format(dice.randrange(size)))
    game.link(f"scene{2 * size}", "end")
    return game.text()


def scenes_with_stats(dice: random.Random, size: int, change: Callable[[str], str], **outcomes: str) -> str:
    names = ["nerve", "craft", "grace", "renown", "mercy"]
    game = Game(**dict.fromkeys([*names, "spite"], 50))
    for i in range(size):
        gate = f"{dice.choice([*names, 'spite'])} >= {dice.choice([40, 50, 55, 60])}" if i > 3 else None
        for when in (None, None, gate):
            effects = [change(name) + "; spite = 100 - mercy" * (name == "mercy")
                       for name in dice.sample(names, 2)]
            game.link(f"scene{i}", f"scene{i + 1}", when, "; ".join(effects))
    for name in [*names, "spite"]:
        game.link(f"scene{size}", name, f"{name} >= 70")
    game.link(f"scene{size}", "never", "mercy > 60 and spite > 60")
    game.link(f"scene{size}", "end")
    return game.text(**outcomes)


def by_fives(dice: random.Random, name: str) -> str:
    return f"{name} + {dice.choice([-15, -10, -5, 5, 10, 15])}"


def stats(dice: random.Random, size: int = 60) -> str:
    """Six stats from 0 to 100, moved by fives in scene after scene. `never` cannot be reached."""
    return scenes_with_stats(dice, size, lambda name: f"{name} = max(0, min(100, {by_fives(dice, name)}))")


def stats_to_win(dice: random.Random, size: int = 60) -> str:
    """The same, but only one ending wins, so some plays lose it long before."""
    return scenes_with_stats(dice, size, lambda name: f"{name} = max(0, min(100, {by_fives(dice, name)}))",
                             nerve="win")


def stats_unclamped(dice: random.Random, size: int = 60) -> str:
    """The same as stats, with no bounds."""
    return scenes_with_stats(dice, size, lambda name: f"{name} = {by_fives(dice, name)}")


def stats_by_any_amount(dice: random.Random, size: int = 60) -> str:
    """The same as stats_to_win, by steps of every size. It is too hard to finish."""
    return scenes_with_stats(dice, size, lambda name: f"{name} += {dice.randint(-17, 17)}", nerve="win")


def shop(dice: random.Random, size: int = 8) -> str:
    """Coins are earned and spent without bound. The story can always be won."""
    goods = [f"good{i}" for i in range(size)]
    game = Game(coins=0, **dict.fromkeys(goods, False))
    game.link("fair", "fair", then="coins += d6")
    game.link("fair", "fair", "coins >= 2", "coins -= 2")
    for good in goods:
        price = dice.randrange(5, 60)
        game.link("fair", "fair", f"coins >= {price} and not {good}", f"coins -= {price}; {good} = true")
    game.link("fair", "won", " and ".join([*goods, "coins >= 100"]))
    return game.text(won="win")


def trade(dice: random.Random, size: int = 5) -> str:
    """Two goods are bought and sold in a ring of ports, with no bound on coins. It can always be won."""
    game = Game(coins=10, salt=0, silk=0)
    for i in range(size):
        game.link(f"port{i}", f"port{(i + 1) % size}")
        game.link(f"port{i}", f"port{i}", then="coins += 1")
        for good in ("salt", "silk"):
            price = dice.randrange(3, 20)
            game.link(f"port{i}", f"port{i}", f"coins >= {price} and salt + silk < 12",
                      f"coins -= {price}; {good} += 1")
            game.link(f"port{i}", f"port{i}", f"{good} > 0", f"coins += {price - 1}; {good} -= 1")
    game.link("port0", "won", "coins >= 500")
    return game.text(won="win")


def fights(game: Game, size: int, fight: Callable[[str, str, str], None]) -> str:
    for i in range(size):
        fight(f"door{i}", f"fight{i}", f"door{i + 1}" if i + 1 < size else "won")
        game.link(f"fight{i}", "lost", "health <= 0")
    return game.text(won="win", lost="lose")


def dungeon(dice: random.Random, size: int = 20) -> str:
    """Fights with dice, potions, loot and bribes. Both endings can be reached."""
    game = Game(health=60, enemy=0, potions=2, edge=0, coins=0)

    def fight(door: str, here: str, onward: str) -> None:
        game.link(door, here, then=f"enemy = {dice.randrange(8, 30)}")
        game.link(here, here, "health > 0 and enemy > 0",
                  "enemy = max(enemy - d8 - edge, 0); health = max(health - d4 + 1, 0)")
        game.link(here, here, "health > 0 and potions > 0", "potions -= 1; health = min(health + 2d4, 60)")
        game.link(here, onward, "health > 0 and enemy == 0",
                  dice.choice(["potions += 1", "edge = min(edge + 1, 5)", "coins += 2d6"]))
        game.link(here, onward, "health > 0 and coins >= 15", "coins -= 15")
    return fights(game, size, fight)


def duel(dice: random.Random, size: int = 5) -> str:
    """Fights whose dice are rolled into variables first. Both endings can be reached."""
    game = Game(health=30, enemy=0, _ours=0, _theirs=0)

    def fight(door: str, here: str, onward: str) -> None:
        game.link(door, here, then=f"enemy = {dice.randrange(15, 35)}")
        game.link(here, here, "health > 0 and enemy > 0",
                  "_ours = d20; enemy -= when(_ours >= 10, d8 + 2, 0); "
                  "_theirs = d20; health -= when(enemy > 0 and _theirs >= 12, d6 + 1, 0)")
        game.link(here, onward, "health > 0 and enemy <= 0")
    return fights(game, size, fight)


def gamebook(dice: random.Random, size: int = 20) -> str:
    """Skill, health and luck are rolled, and each round is 2d6 against 2d6. Both endings can be reached."""
    game = Game(skill=0, health=0, luck=0, meals=10, enemy=0, _ours=0, _theirs=0, _lucky=False)
    game.link("start", "door0", then="skill = d6 + 6; health = 2d6 + 12; luck = d6 + 6")

    def fight(door: str, here: str, onward: str) -> None:
        clash = (f"_ours = 2d6 + skill; _theirs = 2d6 + {dice.randrange(5, 12)}; "
                 "health -= when(_theirs > _ours, 2, 0); ")
        game.link(door, here, then=f"enemy = {dice.randrange(4, 20)}")
        game.link(door, door, "meals > 0", "meals -= 1; health = min(health + 4, 24)")
        game.link(here, here, "health > 0 and enemy > 0", clash + "enemy -= when(_ours > _theirs, 2, 0)")
        game.link(here, here, "health > 0 and enemy > 0 and luck > 0",
                  clash + "_lucky = 2d6 <= luck; luck -= 1; "
                  "enemy -= when(_ours > _theirs, when(_lucky, 4, 1), 0)")
        game.link(here, onward, "health > 0 and enemy <= 0")
    return fights(game, size, fight)


def mystery(dice: random.Random, size: int = 60) -> str:
    """Each question can be asked once and takes an hour. Five give clues, and the hours can run out."""
    clues = {question: f"clue{question}" for question in dice.sample(range(size), min(5, size))}
    game = Game(hours=max(5, size // 2), **dict.fromkeys(clues.values(), False))
    for witness in range(6):
        game.link("hall", f"witness{witness}")
        for question in range(witness, size, 6):
            game.link(f"witness{witness}", f"witness{witness}", "hours > 0",
                      "hours -= 1" + (f"; {clues[question]} = true" if question in clues else ""), once=True)
        game.link(f"witness{witness}", "hall")
    game.link("hall", "won", " and ".join(clues.values()))
    game.link("hall", "lost")
    return game.text(won="win", lost="lose")


def manor(dice: random.Random, size: int = 50) -> str:
    """Rooms in a maze with locked doors, keys, and a lamp that burns down. It can be won."""
    game = Game(oil=4 * size, **{f"key{i}": False for i in range(size)})
    for i in range(1, size):
        neighbour = f"room{dice.randrange(max(0, i - 4), i)}"
        lock = f" and key{dice.randrange(i)}" if dice.random() < 0.4 else ""
        game.link(neighbour, f"room{i}", f"oil > 0{lock}", "oil -= 1")
        game.link(f"room{i}", neighbour)
    for i in range(size):
        game.link(f"room{i}", f"room{i}", f"not key{i}", f"key{i} = true")
    game.link(f"room{size - 1}", "won")
    game.link("room0", "lost")
    return game.text(won="win", lost="lose")


def school(dice: random.Random, size: int = 40) -> str:
    """Each day goes to one of four friends, whose regard rises and falls. Every ending can be reached."""
    friends = ["ash", "bea", "cy", "dot"]
    game = Game(day=0, **dict.fromkeys(friends, 0))
    for i, friend in enumerate(friends):
        game.link("morning", friend, f"day < {size}", "day += 1")
        game.link(friend, "morning", then=f"{friend} = min({friend} + 1, 10)")
        rival = friends[(i + dice.randrange(1, 4)) % 4]
        game.link(friend, "morning", f"{friend} >= 3",
                  f"{friend} = min({friend} + 2, 10); {rival} = max({rival} - 1, -5)")
        game.link("morning", f"with_{friend}", f"day == {size} and {friend} == 10")
    game.link("morning", "alone", f"day == {size}")
    return game.text(with_ash="win")


def bag(dice: random.Random, size: int = 40) -> str:
    """As collect, with the relics in one list."""
    relics = [f"'relic{i}'" for i in range(size)]
    game = Game(bag=[])
    for i, relic in enumerate(relics):
        game.link("hall", f"room{i}")
        needs = f"{dice.choice(relics[:i])} in bag" if i and dice.random() < 0.25 else None
        game.link(f"room{i}", "hall", needs, f"bag += {relic}", once=True)
        game.link(f"room{i}", "hall")
    pawned = dice.choice(relics)
    game.offer("hall", if_=f"{pawned} in bag", set=f"bag -= {pawned}")
    game.link("hall", "won", f"count(bag) == {size}")
    game.link("hall", "lost")
    return game.text(won="win", lost="lose")


def inquiry(dice: random.Random, size: int = 60) -> str:
    """As mystery, with replies, clues in a list, a notebook to call, a riddle, and a divert at dawn."""
    clues = {question: f"'clue{question}'" for question in dice.sample(range(size), min(5, size))}
    game = Game(hours={"start": max(6, size // 2), "min": 0}, clues=[], word="")
    for witness in range(6):
        game.link("hall", f"witness{witness}")
        for question in range(witness, size, 6):
            game.offer(f"witness{witness}", once=True, reply="They answer.",
                       set="hours -= 1" + (f"; clues += {clues[question]}" if question in clues else ""))
        game.link(f"witness{witness}", "hall")
    game.offer("hall", ask="word", if_=f"count(clues) == {len(clues)}",
               nextnode=[{"if": "matches(word, 'butler', 'the butler')", "nextnode": "won"}, "hall"])
    game.passage("notebook", textbody="{clues}", options={"n": {"text": "Close it", "return": True}})
    game.everywhere.update(options={"n": {"text": "Notebook", "call": "notebook"}},
                           divert=[{"if": "hours == 0", "nextnode": "lost"}])
    return game.text(won="win", lost="lose")


def quest(dice: random.Random, size: int = 20) -> str:
    """Skill checks that branch, fights that diverts play out, and a pedlar to call on. It can be won."""
    game = Game(health={"start": 20, "min": 0, "max": 20}, coins={"start": 3, "min": 0, "max": 30}, bag=[],
                enemy={"start": 0, "min": 0}, roll=0)
    for i in range(size):
        onward = f"door{i + 1}" if i + 1 < size else "won"
        game.offer(f"door{i}", set=f"roll = 2d6 + when('tool{i % 6}' in bag, 3, 0); enemy = d6 + 4",
                   nextnode=[{"if": f"roll >= {dice.randrange(7, 12)}", "nextnode": onward}, f"fight{i}"])
        game.offer(f"door{i}", call="pedlar")
        game.passage(f"fight{i}", set=["enemy -= d6", {"if": "enemy > 0", "set": "health -= d4 - 1"},
                                       {"if": "enemy == 0", "set": "coins += 2"}],
                     divert=[{"if": "health == 0", "nextnode": "lost"},
                             {"if": "enemy == 0", "nextnode": onward}, f"fight{i}"])
    for i in range(6):
        game.offer("pedlar", if_=f"coins >= 3 and 'tool{i}' not in bag", set=f"coins -= 3; bag += 'tool{i}'")
    game.offer("pedlar", if_="coins > 0", set="coins -= 1; health += 3")
    game.offer("pedlar", return_=True)
    return game.text(won="win", lost="lose")


def menus(dice: random.Random, size: int = 20) -> str:
    """As flags, with three menus that can be called everywhere but in a menu."""
    story = json.loads(flags(dice, size))
    names = ["map", "diary", "sheet"]
    story.update(talestead=2, options={name[0]: {"text": name, "if": "not busy", "set": "busy = true",
                                                 "call": name} for name in names})
    story["variables"]["busy"] = False
    for name in names:
        story["game"][name] = {"textbody": name, "options": [{"set": "busy = false", "return": True}]}
    return json.dumps(story)


SHAPES: dict[str, Callable[..., str]] = {shape.__name__: shape for shape in (
    collect, flags, stats, shop, dungeon, duel, mystery,
    tally, gamebook, stats_to_win, stats_unclamped, trade, manor, school, bag, inquiry, quest, menus,
    stats_by_any_amount)}
TOO_HARD = {"stats_by_any_amount"}
