"""What the person is reading, and how much of it has been on screen. Knows nothing of widgets."""
