"""Tie the finished pages together."""
