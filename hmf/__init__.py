"""The site: settings, addresses, the `hmf` command and who is signed in."""
