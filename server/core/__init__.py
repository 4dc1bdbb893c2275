"""The life of a room and of a career, as pure functions: state and time in, new state out."""
