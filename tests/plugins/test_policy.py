import pytest

from kda_aot.bundle.records import save_records
from kda_aot.plugins._policy import Gpu, displaces_native, read_overrides

from ..bundle.support import DECODE, SM80, bins, build, defaults, isolated, record  # noqa: F401
from ..support.outages import no_file_handles

MEASURED, OTHER = Gpu("Test GPU", "sm80"), Gpu("Test GPU PCIe", "sm80")


def test_a_native_kernel_is_displaced_only_on_a_gpu_model_that_was_measured(tmp_path, monkeypatch):
    def use_bundle(name, records):
        save_records(str(tmp_path / name / "records"), SM80, records)
        build(tmp_path / name, [DECODE], records=tmp_path / name / "records")
        (tmp_path / name / "sm80" / "manifest.yaml").unlink()
        monkeypatch.setenv("KDA_AOT_PATH", str(tmp_path / name))

    winner = record(DECODE, bins(DECODE)[0], defaults(DECODE)[0])
    for name, records in {"default": [], "outdated": [winner._replace(sources=("0" * 16,))]}.items():
        use_bundle(name, records)
        assert not displaces_native("recurrent", MEASURED)
    use_bundle("measured", [winner])
    monkeypatch.setattr("kda_aot.plugins._policy.bundle_folders", lambda: [str(tmp_path / "measured")])
    with pytest.raises(OSError, match="Too many open files"), no_file_handles():  # and no answer is remembered
        displaces_native("recurrent", MEASURED)
    assert displaces_native("recurrent", MEASURED)
    assert not displaces_native("recurrent", OTHER) and not displaces_native("prefill", MEASURED)
    monkeypatch.setenv("KDA_AOT_PLUGIN_OPS", "recurrent=on")
    assert displaces_native("recurrent", OTHER)


@pytest.mark.parametrize(("setting", "is_on"), [("gate=off", False), ("post_conv=on,gate=off", True)])
def test_post_conv_obeys_the_gates_setting_unless_it_has_its_own(monkeypatch, setting, is_on):
    monkeypatch.setenv("KDA_AOT_PLUGIN_OPS", setting)
    assert read_overrides()["post_conv"] == is_on
