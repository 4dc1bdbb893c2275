"""WebSockets: from bytes to messages, and from each request to what answers it."""
