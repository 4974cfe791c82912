"""Counts fillings, exactly or by estimate, and surveys the starts. docs/mathematics.md explains the methods."""
