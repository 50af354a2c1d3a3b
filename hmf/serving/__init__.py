"""The server, and what it needs to answer requests: connections, addresses, logs and health."""
