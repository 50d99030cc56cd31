"""The file formats of bundles and tuning records."""
