"""Rankings, reports and sheets."""
