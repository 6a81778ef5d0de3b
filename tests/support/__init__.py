"""What the tests and the benchmark share: a server, a browser and scratch copies."""
