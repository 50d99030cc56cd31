"""Decode and verification that log each token's update, and write the state only now and then."""
