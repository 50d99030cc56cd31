"""The public functions: validate, plan, launch."""
