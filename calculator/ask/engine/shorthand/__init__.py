"""Questions as typed into a search box, with no sentences to tell the story from the question."""
