"""The collections of statements and solutions that the user has added, and their indexes."""
