"""The cases and timers with which a plan is checked and timed."""
