from kda_aot.bundle.manifest import MANIFEST_NAME
from kda_aot.catalog.entries import Bucket
from kda_aot.catalog.registry import parse_variant
from kda_aot.plugins._policy import measured_ops

from ..bundle.support import build, edit_text, isolated  # noqa: F401


def test_only_measured_plans_displace_a_native_kernel(tmp_path, caplog):
    build(tmp_path, [Bucket(parse_variant("copy_rows aligned=0"), 1, 1)])
    folders, manifest = [str(tmp_path / "sm80")], tmp_path / "sm80" / MANIFEST_NAME
    assert measured_ops(folders) == set()
    edit_text(manifest, "origin: default", "origin: measured")
    assert measured_ops(folders) == {"copy_rows"}
    edit_text(manifest, "origin: measured", "origin: outdated")
    assert measured_ops(folders) == set()
    manifest.unlink()
    assert measured_ops(folders) == set() and "not measured" in caplog.text
