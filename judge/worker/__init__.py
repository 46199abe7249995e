"""The process that runs solutions. It needs only the standard library."""
