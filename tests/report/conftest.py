from tests.bundle.support import isolated  # noqa: F401
