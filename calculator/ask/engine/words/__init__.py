"""From text to tokens. Each language is one file of words, and a few lines on how they inflect."""
