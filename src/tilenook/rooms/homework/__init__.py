"""Homework and tests: rooms in which each pupil of a class works alone, at their own pace."""
