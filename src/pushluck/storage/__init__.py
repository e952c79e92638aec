"""Where tables' logs are kept. A store holds entries as bytes, and knows nothing of games."""
