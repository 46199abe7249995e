"""Shows results. Only this package prints."""
