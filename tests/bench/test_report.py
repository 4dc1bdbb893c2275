from rich.console import Console

from spider_race.server.bench.report import Report
from spider_race.server.bench.timings import Delays, Freezes, Timings


def test_p99_leaves_a_freeze_out_and_the_raw_p99_keeps_it():
    timings, freezes = Timings(), Freezes(0)
    for second in range(50):
        timings.add(second, second + {10: 0.3, 20: 0.04}.get(second, 0.005))
    freezes.add(10.1, 10.2, 0.1)
    assert timings.delays(freezes) == Delays(count=50, p50=5, p99=40, raw_p99=300, most=300)


def printed(late_ms=1, **faults):
    late = Delays(10, 1, late_ms, late_ms, late_ms)
    console = Console(width=120)
    with console.capture() as capture:
        console.print(Report(8, 1, 1, 10, None, None, None, 0, late, 0.5, faults))
    return capture.get()


def test_a_generator_that_sends_late_says_that_it_was_the_bottleneck():
    assert "bottleneck" in printed(late_ms=30)
    assert "bottleneck" not in printed(late_ms=2)


def test_a_fault_takes_the_place_of_the_verdict_that_all_was_right():
    assert "Every ack was right" in printed()
    assert "Every ack was right" not in printed(lost=3)
    assert "FAILED: lost (3)" in printed(lost=3)
