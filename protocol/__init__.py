"""What clients and nodes say to each other, and the Python client."""
