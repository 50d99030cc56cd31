from kda_aot.bench.results import OURS, Result, markdown


def test_the_speedup_is_over_the_fastest_peer_and_never_over_ourselves():
    times = {OURS: 10.0, f"{OURS}, batch-invariant": 5.0}
    assert Result("suite", "workload", microseconds=times).speedup is None
    assert Result("suite", "workload", microseconds=times | {"slow": 40.0, "fast": 20.0}).speedup == 2.0


def test_a_table_shows_losses_and_leaves_missing_cells_empty():
    results = [
        Result("Prefill", "long", 100.0, {OURS: 250.0, "peer": 2000.0}, {OURS: 0.004}),
        Result("Prefill", "short", None, {OURS: 8.0, "peer": 4.0}),
    ]
    assert markdown(results).splitlines()[2:] == [
        "| Workload | Floor, us | kda-aot, us | peer, us | Speed-up | kda-aot, error |",
        "| --- | --- | --- | --- | --- | --- |",
        "| long | 100 | 250 | 2000 | 8.00x | 4.00e-03 |",
        "| short |  | 8.00 | 4.00 | 0.50x |  |",
        "",
        "Speed-up: geometric mean 2.00x, worst 0.50x.",
    ]


def test_each_of_several_peers_has_a_summary_that_counts_the_rows_it_missed():
    results = [
        Result("Prefill", "long", None, {OURS: 1.0, "steady": 2.0, "frail": 0.5}),
        Result("Prefill", "mixed", None, {OURS: 1.0, "steady": 2.0, "frail": 8.0}),
        Result("Prefill", "short", None, {OURS: 1.0, "steady": 2.0}, failures={"frail": "ValueError: too short"}),
    ]
    assert markdown(results).strip().split("\n\n")[2:] == [
        "Speed-up: geometric mean 1.26x, worst 0.50x.",
        "Over steady: geometric mean 2.00x, worst 2.00x.",
        "Over frail: geometric mean 2.00x, worst 0.50x, on 2 of 3 rows.",
        "frail failed on short: ValueError: too short",
    ]
