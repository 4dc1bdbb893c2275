"""WebSockets: handshake, frames, keepalive and pace."""
