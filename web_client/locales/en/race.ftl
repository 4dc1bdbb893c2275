### The race screen, replays and the lesson.
