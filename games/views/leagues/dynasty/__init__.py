"""The pages between one season and the next."""
