"""Bringing things in: an export, a guest's belongings at sign-in, or a schedule file."""
