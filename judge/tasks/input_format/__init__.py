"""The format of a program's input, which turns its text into variables and back."""
