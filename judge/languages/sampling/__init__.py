"""Samples the stack of a program that GCC or clang compiled, and reads it as lines."""
