"""The announcer's phrases, and the grammar that fills them in."""
