"""The export file, pure: its format, reading and writing it as a stream, and the checks on what it holds."""
