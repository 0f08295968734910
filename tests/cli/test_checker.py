"""The checker on stories in the shapes of real games. Argument: talestead-cli."""
import json
import pathlib
import random
import subprocess
import sys
import tempfile

from support import games, tap

CLI = pathlib.Path(sys.argv[1]).resolve()


class Story:
    def __init__(self, text):
        self.folder = tempfile.TemporaryDirectory()
        self.path = pathlib.Path(self.folder.name, "game.tale")
        self.path.write_text(text, "utf-8")

    def run(self, command, *arguments):
        return subprocess.run([CLI, command, self.path, *arguments], stdin=subprocess.DEVNULL,
                              capture_output=True, encoding="utf-8", check=False)

    def check(self, *arguments):
        """Every route in the report has been played."""
        report = json.loads(self.run("check", "--json", *arguments).stdout)
        for each in report["endings"] + report["problems"] + [report.get("found", {})]:
            assert (each.get("route") is not None) >= (each.get("reachable") is True), each
            if each.get("route"):
                choices = [f"--choose={key}" for key in each["route"]]
                rolls = [f"--rolls={','.join(map(str, each['rolls']))}"] if each["rolls"] else []
                answers = [f"--answer={answer}" for answer in each["answers"]]
                played = json.loads(self.run("play", "--json", *choices, *rolls, *answers).stdout)
                assert len(played["steps"]) == len(choices) + 1, each
                assert played["steps"][-1]["node"] == each["node"], each
        return report


def shape(name, *size, seed=1):
    return Story(games.SHAPES[name](random.Random(seed), *size))


def unreached(report):
    return [ending["node"] for ending in report["endings"] if ending["reachable"] is not True]


def problems(report, code):
    return [problem for problem in report["problems"] if problem["code"] == code]


def test_collecting():
    for seed in (1, 2):
        report = shape("collect", seed=seed).check()
        [lock] = report["problems"]
        assert report["complete"] and report["states"] > 1e12 and not unreached(report)
        assert lock["code"] == "soft-lock" and lock["variables"][0].startswith("relic")


def test_a_counter_in_place_of_flags():
    report = shape("tally", 22).check()
    assert report["complete"] and not unreached(report)
    [lock] = report["problems"]
    assert lock["code"] == "soft-lock" and lock["variables"] == ["found"]


def test_early_decisions():
    report = shape("flags").check()
    assert report["complete"] and unreached(report) == ["never"] and report["states"] > 1e8
    assert [problem["code"] for problem in report["problems"]] == ["dead-option", "unreachable"]


def test_stats():
    for name, size in (("stats", 10), ("stats_to_win", 10), ("stats_unclamped", 10)):
        report = shape(name, size).check()
        assert report["complete"] and "never" in unreached(report), name
        assert problems(report, "dead-option")[-1]["variables"] == ["mercy", "spite"]

    # Only the JSON has the number of states, and without it the parts are enough.
    said = shape("stats_unclamped").run("check").stdout
    assert "“never”: cannot be reached" in said and "0 errors, 2 warnings" in said, said


def test_fights():
    for name in ("dungeon", "duel", "gamebook"):
        report = shape(name).check()
        assert report["complete"] and not unreached(report), name
        assert {problem["variables"][0] for problem in problems(report, "soft-lock")} == {"health"}, name


def test_a_mystery_against_the_clock():
    report = shape("mystery").check()
    assert report["complete"] and not unreached(report) and report["states"] > 2 ** 53
    assert all(problem["message"].endswith("“hours” runs out.") for problem in report["problems"])
    assert len(problems(report, "soft-lock")) == 6


def test_items_in_a_list_cost_no_more_than_flags():
    as_flags, as_items = shape("collect").check(), shape("bag").check()
    assert as_items["complete"] and not unreached(as_items) and as_items["states"] == as_flags["states"]
    [lock] = as_items["problems"]
    assert lock["code"] == "soft-lock" and lock["variables"] == ["bag"] and "“relic" in lock["message"]


def test_a_mystery_in_format_2():
    report = shape("inquiry").check()
    assert report["complete"] and not unreached(report) and report["states"] > 2 ** 53
    assert {problem["code"] for problem in report["problems"]} == {"soft-lock"}


def test_skill_checks_and_side_scenes():
    report = shape("quest").check()
    assert report["complete"] and not unreached(report) and not report["problems"]
    report = shape("menus").check()
    assert report["complete"] and unreached(report) == ["never"] and not problems(report, "limit")


def test_the_bundled_mystery_is_fair():
    story = Story((tap.SOURCE / "data/stories/short-weight.tale").read_text("utf-8"))
    report = story.check()
    assert report["complete"] and not unreached(report) and not report["problems"]
    assert 30 <= report["nodes"] <= 40
    assert all(each["variables"][0] == "left" or each["node"] in ("seven", "gathering")
               for each in report["accepted"])


def test_a_number_with_no_bound_is_assumed_to_keep_to_a_range():
    story = shape("shop")
    report = story.check()
    [assumed] = report["assumed"]
    assert not report["complete"] and not report["problems"] and not unreached(report)
    assert assumed["variable"] == "coins" and assumed["min"] == 0 and assumed["max"] >= 400
    assert f"“coins” stays between 0 and {assumed['max']}" in story.run("check").stdout

    assert story.check("--find", "coins == 1000")["found"]["reachable"] is True
    found = story.check("--find", "coins < 0")["found"]
    assert found["reachable"] is False and found["assumed"][0]["variable"] == "coins"


def test_the_edge_of_an_assumed_range_is_no_trap():
    game = games.Game(ours=0, theirs=0)
    game.link("race", "race", then="ours += 1")
    game.link("race", "race", then="theirs += 1")
    game.link("race", "won", "ours > theirs + 30")
    report = Story(game.text(won="win")).check()
    assert len(report["assumed"]) == 2 and not report["problems"]


def test_a_number_that_only_another_bounds_is_not_assumed():
    game = games.Game(day=0, coins=0)
    game.link("farm", "farm", "day < 60", "day += 1; coins += d20")
    game.link("farm", "farm", "coins >= 3", "coins -= 3")
    game.link("farm", "end", "day == 60")
    report = Story(game.text()).check()
    assert report["complete"] and report["shortest"] and report["states"] > 30_000


def test_counting_to_a_large_number():
    game = games.Game(n=0)
    game.link("0", "0", "n < 120000", "n += 1")
    game.link("0", "end", "n * 2 == 240000")
    report = json.loads(Story(game.text()).run("check", "--json").stdout)
    assert report["complete"] and report["shortest"] and len(report["endings"][0]["route"]) == 120_001


def test_diagrams_and_listing_agree():
    """Each is too large for the first listing, and small enough for one that --max-states asks for."""
    def findings(report):
        return (report["complete"], report["shortest"], report["states"],
                [(ending["node"], ending["route"] and len(ending["route"])) for ending in report["endings"]],
                [(problem["code"], problem["node"], problem["option"], len(problem["route"] or []))
                 for problem in report["problems"]])

    for name, size in (("collect", 14), ("flags", 17), ("stats_to_win", 12), ("mystery", 16), ("manor", 10),
                       ("school", 20), ("bag", 14), ("inquiry", 18), ("menus", 14)):
        story = shape(name, size)
        listed, drawn = story.check("--max-states", "2000000"), story.check()
        assert listed["complete"] and listed["transitions"] > drawn["transitions"], name
        assert findings(listed) == findings(drawn), name


def test_a_limit_on_states():
    story = shape("dungeon")
    for limit in ("5000", "2000001"):
        report = story.check("--max-states", limit)
        [warning] = problems(report, "incomplete")
        assert not report["complete"] and {"health", "enemy"} & set(warning["variables"]), limit
    assert story.check("--max-states", "1000000000")["complete"]


def test_questions_on_a_large_story():
    story = shape("collect")
    assert story.check("--find", "not relic7", "--at", "won")["found"]["reachable"] is False
    found = story.check("--find", " and ".join(f"relic{i}" for i in range(1, 40, 2)), "--at", "lost")["found"]
    assert found["reachable"] is True and found["node"] == "lost"
    assert story.check("--at", "room3")["found"]["route"] == ["4"]

    for arguments, says in ((["--find", "relik7"], "relic7"), (["--find", ""], ""),
                            (["--at", "wan"], "“wan”"), (["--find", "d6 > 2"], ""),
                            (["--plays", "0"], "--plays")):
        refused = story.run("check", *arguments)
        assert refused.returncode == 2 and not refused.stdout and says in refused.stderr, arguments


def test_odds():
    game = games.Game(roll=0)
    game.link("start", "fork", then="roll = d4")
    game.link("start", "ring")
    game.link("ring", "ring")
    game.link("fork", "lucky", "roll == 4")
    game.link("fork", "plain", "roll < 4")
    story = Story(game.text())
    report = story.check("--plays", "4000", "--seed", "5")
    lucky, plain = (ending["share"] for ending in report["endings"])
    assert abs(lucky - 1 / 8) < 0.02 and abs(plain - 3 / 8) < 0.03
    assert report["seen"]["start"] == 1 and abs(report["seen"]["fork"] - lucky - plain) < 1e-9
    assert report == story.check("--plays", "4000", "--seed", "5") != story.check("--plays", "4000")
    said = story.run("check", "--plays", "4000").stdout
    assert "sample of 4,000 random players" in said and "still going" in said


tap.run(globals())
