"""Where tables' logs are kept. A store holds entries as bytes; only `catalog` looks inside them."""
