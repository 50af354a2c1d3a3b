"""From a table or typed lines to a roster."""
