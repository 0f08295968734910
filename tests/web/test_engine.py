"""The web player and the C player agree at every step. Arguments: talestead-cli, how many random stories."""
import json
import subprocess
import sys

from support import tap
from web import pages
from web.random_stories import ANSWERS, Format2Writer, Writer, limit_stories

SEEDS = [0, 7, 2 ** 32 + 5, 2 ** 53 - 1]


def compare(stories, seeds):
    """Returns the plays."""
    tap.require("node")
    scripts = [pages.Page(pages.export(story)).scripts for story in stories]
    jobs = [{"engine": s["engine"], "outline": s["outline"], "passages": s["passages"], "seeds": seeds(i),
             "answers": ANSWERS} for i, s in enumerate(scripts)]
    results = json.loads(subprocess.check_output(["node", tap.SOURCE / "tests/web/wander.js"],
                                                 input=json.dumps(jobs).encode()))
    for story, plays in zip(stories, results, strict=True):
        for play in plays:
            web = play["printed"]
            native, messages = pages.play(story, web["seed"], play["keys"], play["answers"])
            where = f"{story.name}, seed {web['seed']}, keys {play['keys']}, answers {play['answers']}"
            for ours, theirs in zip(web["steps"], native["steps"]):
                del theirs["image"]
                theirs["reply"] = theirs["reply"] or ""
                assert ours == theirs, f"{where}\nweb: {ours}\nC:   {theirs}"
            assert web == {name: native[name] for name in web}, where
            assert bool(play["fault"]) == ("The story cannot go on" in messages), where
            assert (play["fault"] or "") in messages, where
            assert (play["refusal"] or "") in messages, where
    return [play for plays in results for play in plays]


def opens(story):
    return subprocess.run([pages.CLI, "play", story, "--json"], capture_output=True, check=False).stdout


def test_fixtures():
    folders = [tap.SOURCE / "tests/fixtures" / name for name in ("classic", "messy", "state")]
    stories = [story for folder in folders for story in sorted(folder.iterdir()) if opens(story)]
    assert len(stories) > 35
    compare(stories, lambda i: SEEDS if stories[i].suffix == ".tale" else SEEDS[:1])


def test_bundled_stories():
    folder = tap.SOURCE / "data/stories"
    plays = compare(sorted([*folder.glob("*.json"), *folder.glob("*.tale")]), lambda i: SEEDS)
    assert any(play["printed"]["ended"] for play in plays)


def test_hostile_text():
    plays = compare([pages.write("hostile.tale", pages.hostile_story())], lambda i: SEEDS)
    assert plays[0]["printed"]["variables"]["__proto__"] == len(pages.HOSTILE)


def test_random_stories():
    count = int(sys.argv[2])
    stories = [pages.write(f"random-{seed}.tale", Writer(seed).story()) for seed in range(count)]
    plays = compare(stories, lambda i: [i, 2 ** 53 - 1 - i * 10 ** 12])
    steps = [step for play in plays for step in play["printed"]["steps"]]
    print(f"# {len(steps)} steps")
    assert len(steps) > 10 * count
    assert sum(bool(step["rolls"]) for step in steps) > count
    assert sum(bool(step["disabled"]) for step in steps) > count


def test_random_stories_in_format_2():
    count = int(sys.argv[2])
    stories = [pages.write(f"second-{seed}.tale", Format2Writer(seed).story()) for seed in range(count)]
    plays = compare(stories, lambda i: [i, 2 ** 53 - 1 - i * 10 ** 12, 2 ** 31 + i])
    steps = [step for play in plays for step in play["printed"]["steps"]]
    print(f"# {len(steps)} steps")
    assert len(steps) > 20 * count
    assert sum(bool(step["reply"]) for step in steps) > count
    assert sum(len(play["answers"]) for play in plays) > count
    assert any(play["refusal"] for play in plays)


def test_limits():
    for reason, story in limit_stories().items():
        plays = compare([pages.write("limit.tale", story)], lambda i: SEEDS)
        assert any(reason in (play["fault"] or "") for play in plays), reason


tap.run(globals())
