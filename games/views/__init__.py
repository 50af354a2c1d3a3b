"""Parse a request, call a service or a selector, and render. Forms live beside their views."""
