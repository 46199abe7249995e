"""The layouts of libraries. Each is a plugin, and the first that knows a library reads it."""
