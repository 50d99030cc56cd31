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
