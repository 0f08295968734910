"""Tells the libraries' known leaks from ours, in a LeakSanitizer report made with report_objects=1.

A suppression would need its slow unwinder, which makes the tests several times longer. So each
is known by the sizes of its blocks, and is excused only once and only if all of them are there.
"""
import re
from collections import Counter

KNOWN = {
    "GLib's first table of quarks, once it is outgrown": Counter({16384: 1}),
    "The module for GStreamer, which GTK finds as it starts": Counter({96: 1}),
    "GTK's copy of the client path that logout_service.py gives it": Counter({34: 1}),
    "GTK asking a portal for one file, and libcloudproviders, which it starts":
        Counter({16: 3, 32: 2, 40: 1, 64: 2, 128: 2}),
    "One reply from the portal that GTK asks to hold up logging out": Counter({64: 1}),
}


def find_unknown(report: str) -> Counter[int]:
    """The number of leaked blocks of each size, apart from those that only another leads to."""
    sizes = Counter(int(size) for part in re.split(r"^(?=Direct leak|Indirect leak)", report, flags=re.M)
                    if part.startswith("Direct")
                    for size in re.findall(r"^0x\w+ \((\d+) bytes\)", part, re.M))
    for known in KNOWN.values():
        if known <= sizes:
            sizes -= known
    return sizes


def are_all_known(report: str) -> bool:
    return "Objects leaked above" in report and not find_unknown(report)
