"""Each language is a plugin: it tells what a file defines, and makes it ready to run."""
