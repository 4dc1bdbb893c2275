"""One method for each request, and the session that they act for."""
