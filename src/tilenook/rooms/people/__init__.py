"""Those who are connected just now."""
