"""A deck, its pairs and their pictures. Games play them, and lists become them."""
